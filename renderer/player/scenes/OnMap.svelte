<!-- The map, over a strip with the order or, out of a fight, the party. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { PlayerMap, Scene } from '../../../shared/views/player'
  import MapView from '../map/MapView.svelte'
  import type { Shown } from '../shown.svelte'
  import Tile from '../Tile.svelte'
  import { stripOf } from '../tiles'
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
  const sideOf = (id: string) => untrack(() => shown.creatures.get(id)?.side)
  const order = $derived(fight ? shown.order : shown.order.filter((id) => sideOf(id) !== 'foe'))
  const { places, more } = $derived(stripOf(order, (id) => sideOf(id) === 'character', fight?.active ?? null))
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
      <Tile
        creatures={ids.flatMap((one) => shown.creatures.get(one) ?? [])}
        {family}
        active={fight?.active}
        next={fight?.next}
        slim
      />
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
    height: 7.6em;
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
    display: grid;
    flex: 1;
    grid: minmax(0, 1fr) / auto-flow minmax(0, 22em);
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
