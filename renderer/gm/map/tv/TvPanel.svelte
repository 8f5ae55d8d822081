<script lang="ts">
  import GeigerSwitch from '../../display/GeigerSwitch.svelte'
  import Preview from '../../display/Preview.svelte'
  import { playerWindow } from '../../display/status.svelte'
  import { ask } from '../../kit'
  import MapOnTv from './MapOnTv.svelte'

  let { showMine }: { showMine: () => void } = $props()

  const WIDTH = 440
</script>

<div class="stack" style:width="{WIDTH}px">
  <Preview width={WIDTH} />
  {#if !playerWindow.status.open}
    <button class="primary" onclick={() => ask('display.open', { open: true })}>Open the players’ window</button>
  {/if}
  <MapOnTv {showMine} />
  <GeigerSwitch />
</div>
