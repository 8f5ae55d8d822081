<!-- The players' window, from the map's toolbar. -->
<script lang="ts">
  import Popover from '../../../ui/Popover.svelte'
  import { boxInView } from '../../../map/camera'
  import { playerWindow } from '../../display/status.svelte'
  import { ask, keyOf, perform, useActions } from '../../kit'
  import { viewing } from '../viewing.svelte'

  const { open, hold, showsMap } = $derived(playerWindow.status)
  const showMine = () => ask('display.steer', { to: boxInView(viewing.camera, viewing.view) })

  useActions(() => [
    {
      id: 'players.myView',
      label: 'Show them my view of the map',
      group: 'Players',
      keys: ['Y'],
      enabled: () => showsMap,
      run: showMine,
    },
    {
      id: 'players.followTurn',
      label: 'Let their view follow the turn',
      group: 'Players',
      keys: ['Shift+Y'],
      run: () => ask('display.steer', { to: 'turn' }),
    },
  ])
</script>

<Popover label="TV" icon="display" class="quiet" title="How the players’ window shows the map">
  {#await import('./TvPanel.svelte') then loaded}<loaded.default {showMine} />{/await}
</Popover>
{#if open}
  <button
    class="quiet"
    aria-pressed={hold}
    title="Players go on seeing what they see now ({keyOf('players.hold') ?? 'no key'})"
    onclick={() => perform('players.hold')}
  >
    Hold
  </button>
{/if}
