<!-- The players' window, from the map's toolbar. -->
<script lang="ts">
  import { boxInView } from '../../../map/camera'
  import Popover from '../../../ui/Popover.svelte'
  import { playerWindow } from '../../display/status.svelte'
  import { ask, useActions } from '../../kit'
  import { viewing } from '../viewing.svelte'

  const showMine = () => ask('display.steer', { to: boxInView(viewing.camera, viewing.view) })

  useActions(() => [
    {
      id: 'players.myView',
      label: 'Show them my view of the map',
      group: 'Players',
      keys: ['Shift+Y'],
      play: true,
      enabled: () => playerWindow.status.showsMap,
      run: showMine,
    },
    {
      id: 'players.followTurn',
      label: 'Let their view follow the turn',
      group: 'Players',
      run: () => ask('display.steer', { to: 'turn' }),
    },
  ])
</script>

<Popover label="TV" class="small quiet" title="How the players’ window shows the map">
  {#snippet children(close)}
    {#await import('./TvPanel.svelte') then loaded}<loaded.default {showMine} {close} />{/await}
  {/snippet}
</Popover>
