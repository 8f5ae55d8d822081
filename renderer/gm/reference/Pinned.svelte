<!-- In Play: a button for each pinned entry, and the text of the one that is open. -->
<script lang="ts">
  import { pins } from './pins.svelte'

  const open = $derived(pins.all.find(({ isOpen }) => isOpen))
</script>

{#if pins.all.length > 0}
  <section aria-label="Pinned">
    <div class="row wrap">
      <h2 class="eyebrow">Pinned</h2>
      {#each pins.all as { ref, title, isOpen } (ref)}
        <button class="small quiet" aria-pressed={isOpen} onclick={() => pins.unfold(ref)}>
          <span class="truncate">{title}</span>
        </button>
      {/each}
    </div>
    {#if open}
      {#key open.ref}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
        <div class="scroll small" role="group" aria-label={open.title} tabindex="0">
          {#await import('./Entry.svelte') then loaded}<loaded.default ref={open.ref} inPlay />{/await}
        </div>
      {/key}
    {/if}
  </section>
{/if}

<style>
  section {
    display: flex;
    /* It gives way before the due rolls do. */
    flex: 0 20 auto;
    flex-direction: column;
    min-height: 34px;
    max-height: 40%;
    padding: 4px 4px 4px 12px;
    border-top: 1px solid var(--line);
  }
  .row {
    gap: 2px;
  }
  h2 {
    margin-right: 6px;
  }
  button {
    max-width: 100%;
  }
  .scroll {
    min-height: 0;
    padding: 2px 8px 4px 0;
  }
</style>
