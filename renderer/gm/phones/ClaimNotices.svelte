<script lang="ts">
  import Claims from './Claims.svelte'
</script>

<!-- A manual popover escapes the top bar, and takes no focus. It keeps clear of due rolls and toasts. -->
<div popover="manual" role="status" aria-label="Waiting to join" {@attach (notices) => notices.showPopover()}>
  <Claims />
</div>

<style>
  div {
    inset: auto calc(var(--side-width) + 10px) 44px auto;
    display: grid;
    gap: 4px;
    width: 420px;
    max-height: 40vh;
    margin: 0;
    padding: 4px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--raised);
    box-shadow: var(--shadow);
    color: var(--text);
  }
</style>
