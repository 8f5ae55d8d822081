<!-- The map, over a strip with the order or, out of a fight, the party. -->
<script lang="ts">
  import { isOut } from '../../../shared/views/gm'
  import type { PlayerCreature, PlayerMap, Scene } from '../../../shared/views/player'
  import MapView from '../map/MapView.svelte'
  import type { Shown } from '../shown.svelte'
  import Tile from '../Tile.svelte'
  import { stripOf, widthInStrip } from '../tiles'
  import Timer from '../Timer.svelte'

  interface Props {
    scene: Extract<Scene, { name: 'fight' | 'party' }>
    map: PlayerMap
    shown: Shown
  }
  let { scene, map, shown }: Props = $props()

  let width = $state(0)
  let height = $state(0)
  const fight = $derived(scene.name === 'fight' ? scene : undefined)
  const sideOf = (id: string) => shown.creatures.get(id)?.side
  const active = $derived(fight?.active ?? null)
  const creaturesOf = (ids: string[]) => ids.flatMap((id) => shown.creatures.get(id) ?? [])
  // A fallen foe still lies on the map, and the strip has no room to spare.
  const inStrip = (one: PlayerCreature) => one.side !== 'foe' || (!!fight && (!isOut(one) || one.id === active))
  const order = $derived(
    creaturesOf(shown.order)
      .filter(inStrip)
      .map(({ id }) => id),
  )
  const { places, more } = $derived(
    stripOf(
      order,
      (id) => sideOf(id) === 'character',
      active,
      ({ ids }) => widthInStrip(creaturesOf(ids), active),
    ),
  )
</script>

<section aria-label="Map" bind:clientWidth={width} bind:clientHeight={height}>
  {#if width && height}<MapView {map} {shown} view={{ width, height }} />{/if}
</section>
<div class="strip">
  <header>
    {#if scene.name === 'party'}
      <h1><span class="kicker">Day {scene.day}</span> {scene.time}</h1>
    {:else if scene.timer}
      <h1 class="kicker">Round {scene.round}</h1>
      {#key `${scene.round} ${scene.active} ${scene.timer}`}<Timer seconds={scene.timer} />{/key}
    {:else}
      <h1><span class="kicker">Round</span> {scene.round}</h1>
    {/if}
    {#if fight}
      <div class="sr-only" role="region" aria-label="Now">{shown.creatures.get(fight.active ?? '')?.name}</div>
    {/if}
  </header>
  <ol aria-label={fight ? 'Turn order' : 'The party'}>
    {#each places as { id, ids, family } (id)}
      <Tile creatures={creaturesOf(ids)} {family} active={fight?.active} next={fight?.next} slim />
    {/each}
  </ol>
  {#if more}<p class="more">+{more}</p>{/if}
</div>

<style>
  section {
    position: relative;
    flex: 1;
    background: black;
  }
  .strip {
    display: flex;
    align-items: center;
    gap: 1.2em;
    height: var(--strip);
    /* Many TVs crop their edges. */
    padding: 0.6em 2em 1em;
    border-top: 0.1em solid var(--line-strong);
    contain: strict;
  }
  header {
    font-size: 3.4em;
    line-height: 0.95;
    text-align: center;
    white-space: nowrap;
  }
  h1 {
    display: grid;
    font: inherit;
  }
  ol {
    display: flex;
    flex: 1;
    gap: 0.5em;
    min-width: 0;
    height: 100%;
    padding: 0;
    list-style: none;
  }
  .more {
    color: var(--muted);
    font-size: 2.6em;
  }
</style>
