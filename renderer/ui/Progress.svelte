<!-- Shown over any screen, and only once the work has taken long enough to wonder about. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  let { doing, share, children }: { doing: string; share?: number; children?: Snippet } = $props()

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
    {@render children?.()}
  </div>
{/if}

<style>
  div {
    position: fixed;
    bottom: 50px;
    left: 50%;
    z-index: 30;
    padding: 6px 14px;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    background: var(--raised);
    box-shadow: var(--shadow);
    translate: -50%;
    pointer-events: none;
  }
  div > :global(button) {
    margin-right: -8px;
    pointer-events: auto;
  }
</style>
