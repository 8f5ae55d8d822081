<script lang="ts">
  import Claims from './Claims.svelte'
</script>

<!-- A manual popover is drawn over the top bar's edge, and takes no focus. -->
<div popover="manual" role="status" aria-label="Waiting to join" {@attach (notices) => notices.showPopover()}>
  <Claims />
</div>

<style>
  div {
    inset: 50px 8px auto auto;
    display: grid;
    gap: 4px;
    width: 340px;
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
