<script lang="ts">
  import GeigerSwitch from '../../display/GeigerSwitch.svelte'
  import Preview from '../../display/Preview.svelte'
  import { playerWindow } from '../../display/status.svelte'
  import { ask, keyOf, perform } from '../../kit'
  import { phones } from '../../phones/status.svelte'
  import MapOnTv from './MapOnTv.svelte'

  let { showMine, close }: { showMine: () => void; close: () => void } = $props()

  const WIDTH = 440
  const { open, hold } = $derived(playerWindow.status)
</script>

{#snippet key(action: string)}{#if keyOf(action)}<kbd aria-hidden="true">{keyOf(action)}</kbd>{/if}{/snippet}

<div class="stack" style:width="{WIDTH}px">
  <Preview width={WIDTH} />
  <div class="row">
    {#if !open && !phones.hasTv}
      <button class="primary" onclick={() => perform('players.window')}>Open the players’ window</button>
    {/if}
    <button
      class="grow"
      aria-pressed={hold}
      title="Players go on seeing what they see now, while you prepare"
      onclick={() => ask('display.set', { hold: !hold })}
      {@attach (button) => button.focus()}
    >
      Hold {@render key('players.hold')}
    </button>
    <button class="grow" onclick={() => (close(), perform('map.point'))}>Point {@render key('map.point')}</button>
  </div>
  <MapOnTv {showMine} />
  <GeigerSwitch />
</div>
