<script lang="ts">
  import Joining from './join/Joining.svelte'
  import { phone } from './phone.svelte'
  import Playing from './Playing.svelte'
  import { taps } from './taps.svelte'

  const character = $derived(phone.parts.character)
</script>

<div class="page">
  {#if character}<Playing {character} />{:else}<Joining />{/if}
  <div class="shield" hidden={!taps.held}></div>
</div>

<style>
  .page {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    max-width: 720px;
    margin: auto;
    padding: 0 env(safe-area-inset-right) 0 env(safe-area-inset-left);
  }
  .shield {
    position: absolute;
    z-index: 8;
    inset: 0;
    touch-action: manipulation;
  }
</style>
