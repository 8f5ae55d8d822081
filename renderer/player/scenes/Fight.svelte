<script lang="ts">
  import { untrack } from 'svelte'
  import type { Scene } from '../../../shared/views/player'
  import type { Shown } from '../shown.svelte'
  import Spotlight from '../Spotlight.svelte'
  import Tile from '../Tile.svelte'
  import { BESIDE, gridOf, placesOf } from '../tiles'

  let { scene, shown }: { scene: Extract<Scene, { name: 'fight' }>; shown: Shown } = $props()
  const { active, next } = $derived(scene)
  const isCharacter = (id: string) => untrack(() => shown.creatures.get(id)?.side === 'character')
  const { places, more } = $derived(placesOf(shown.order, isCharacter, () => active))
  const count = $derived(places.length + (more ? 1 : 0))
  const band = $derived(count > BESIDE)
  // In a long order the characters get two rows, since there is more to say of them.
  const isTall = (family: string) => band && isCharacter(family)
  const { columns, rows } = $derived(
    gridOf([...places.map(({ family }) => (isTall(family) ? 2 : 1)), ...(more ? [1] : [])]),
  )
</script>

<div class={['fight', { band }]}>
  <Spotlight
    round={scene.round}
    timer={scene.timer}
    active={shown.creatures.get(active ?? '')}
    next={shown.creatures.get(next ?? '')}
    {band}
  />
  <ol aria-label="Turn order" style:--columns={columns} style:--rows={rows}>
    {#each places as { id, ids, family } (id)}
      <Tile
        creatures={ids.flatMap((one) => shown.creatures.get(one) ?? [])}
        {family}
        {active}
        {next}
        tall={isTall(family)}
      />
    {/each}
    {#if more}<li class="kicker">and {more} more</li>{/if}
  </ol>
</div>

<style>
  .fight {
    display: grid;
    grid-template: minmax(0, 1fr) / 31em minmax(0, 1fr);
    gap: 1.2em 2.4em;
    height: 100%;
  }
  .band {
    grid-template: 9.6em minmax(0, 1fr) / minmax(0, 1fr);
  }
  ol {
    display: grid;
    grid-template: repeat(var(--rows), minmax(0, 12em)) / repeat(var(--columns), minmax(0, 1fr));
    grid-auto-flow: column;
    align-content: center;
    gap: 0.7em 1em;
    padding: 0;
    list-style: none;
  }
  .band ol {
    gap: 0.25em 0.7em;
  }
  .kicker {
    place-self: center;
  }
</style>
