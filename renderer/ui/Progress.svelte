<!-- Shown over any screen, and only once the work has taken long enough to wonder about. -->
<script lang="ts">
  let { doing, share, stop }: { doing: string; share?: number; stop?: () => void } = $props()

  const PATIENCE_MS = 600

  let slow = $state(false)
  $effect(() => {
    const timer = setTimeout(() => (slow = true), PATIENCE_MS)
    return () => clearTimeout(timer)
  })
</script>

{#if slow}
  <div class="row" role="status">
    {doing}
    {#if share !== undefined}<progress aria-label={doing} value={share}></progress>{/if}
    {#if stop}<button class="small" onclick={stop}>Stop</button>{/if}
  </div>
{/if}

<style>
  div {
    position: fixed;
    right: 16px;
    bottom: 50px;
    z-index: 30;
    padding: 6px 14px;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    background: var(--raised);
    box-shadow: var(--shadow);
    pointer-events: none;
  }
  button {
    margin-right: -8px;
    pointer-events: auto;
  }
</style>
