<script lang="ts">
  let { filled, of, label }: { filled: number; of: number; label: string } = $props()
</script>

<span class="pips" role="img" aria-label={label}>
  {#each { length: of }, place (place)}<span class={{ filled: place < filled }}></span>{/each}
</span>

<style>
  .pips {
    display: flex;
    gap: 5px;
    color: var(--tone, var(--amber));
  }
  .pips span {
    width: 14px;
    height: 14px;
    border: 2px solid;
    border-radius: 50%;
  }
  .filled {
    background: currentColor;
  }
</style>
