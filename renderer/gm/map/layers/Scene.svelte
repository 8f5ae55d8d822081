<!-- The map as it stands, from the picture up to the tokens. -->
<script lang="ts">
  import { allCells, cellsOf, pathOf, without } from '../../../../shared/map/cells'
  import type { MapView } from '../../../../shared/views/map'
  import Board from '../../../map/Board.svelte'
  import Drawing from '../../../map/Drawing.svelte'
  import Grid from '../../../map/Grid.svelte'
  import Token from '../../../map/Token.svelte'
  import { view } from '../../kit'
  import { viewing } from '../viewing.svelte'
  import AsPlayers from './AsPlayers.svelte'
  import CreatureToken from './CreatureToken.svelte'
  import Picture from './Picture.svelte'
  import Walls from './Walls.svelte'
  import Zones from './Zones.svelte'

  let { map }: { map: MapView } = $props()

  const revealed = $derived(cellsOf(view.mapRevealed))
  const fog = $derived(pathOf(without(allCells(map), revealed)))
</script>

<Board camera={viewing.camera} view={viewing.view} size={viewing.size}>
  {#if map.picture}{#key map.picture.image}<Picture picture={map.picture} name={map.name} />{/key}{/if}
  <div class={{ aligning: viewing.tool === 'align' }}><Grid size={viewing.size} floor={!map.picture} /></div>
  {#if viewing.tool !== 'align'}
    <Drawing size={viewing.size}><path class={['fog', { solid: viewing.asPlayers }]} d={fog} /></Drawing>
  {/if}
  {#if viewing.asPlayers}
    <AsPlayers />
  {:else}
    <Zones {map} />
    <Walls isBold={!map.picture || viewing.tool === 'walls'} />
    {#each view.mapPlans as { encounter, row, index, at, side, name } (`${encounter} ${row} ${index}`)}
      <Token
        x={at[0]}
        y={at[1]}
        size={side}
        {name}
        side="foe"
        faint
        role="img"
        aria-label="{name}, to come at {at.join(', ')}"
      />
    {/each}
    {#each view.mapTokens as token (token.id)}
      <CreatureToken id={token.id} x={token.at[0]} y={token.at[1]} size={token.side} />
    {/each}
  {/if}
</Board>

<style>
  .fog {
    fill: #0b101888;
    shape-rendering: crispedges;
  }
  .solid {
    fill: black;
  }
  .aligning :global(path) {
    stroke: #ff3df0 !important;
  }
</style>
