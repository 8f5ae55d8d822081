<script lang="ts">
  import type { Scene } from '../../../shared/views/player'
  import Bar from '../Bar.svelte'
  import Face from '../Face.svelte'
  import { fit } from '../fit'
  import HealthText from '../HealthText.svelte'
  import Marks from '../Marks.svelte'
  import type { Shown } from '../shown.svelte'
  import Tile from '../Tile.svelte'

  /** Up to this many stand side by side. */
  const ABREAST = 4

  let { scene, shown }: { scene: Extract<Scene, { name: 'party' }>; shown: Shown } = $props()
  const party = $derived(shown.order.flatMap((id) => shown.creatures.get(id) ?? []))
  const hasPortraits = $derived(party.some(({ portrait }) => portrait))
</script>

<div class="party">
  <header>
    <h1 class="kicker truncate">{scene.campaign}</h1>
    <p>{scene.year ? `${scene.year} · ` : ''}Day {scene.day} <span>{scene.time}</span></p>
  </header>
  {#if party.length <= ABREAST}
    <ul class={['abreast', { faceless: !hasPortraits }]} aria-label="The party">
      {#each party as creature (creature.id)}
        <li>
          {#if hasPortraits}<div class="face">
              {#if creature.portrait}<Face {creature} />{/if}
            </div>{/if}
          <h2 {@attach fit}>{creature.name}</h2>
          <div class="health"><HealthText {creature} /><Bar health={creature.health} /></div>
          <div class="marks"><Marks {creature} /></div>
        </li>
      {/each}
    </ul>
  {:else}
    <ul class="tiles" aria-label="The party" style:--columns={Math.ceil(Math.sqrt(party.length / 3))}>
      {#each party as creature (creature.id)}<Tile creatures={[creature]} family={creature.name} />{/each}
    </ul>
  {/if}
</div>

<style>
  .party {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1.8em;
    height: 100%;
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 3em;
  }
  header p {
    flex: none;
    font-size: 5em;
  }
  header p span {
    margin-left: 0.25em;
    color: var(--amber);
  }
  ul {
    padding: 0;
    list-style: none;
  }
  .tiles {
    display: grid;
    grid: auto-flow minmax(0, 1fr) / repeat(var(--columns), minmax(0, 1fr));
    gap: 0.7em 1em;
  }
  .abreast {
    display: flex;
    justify-content: center;
    gap: 1.2em;
  }
  .abreast li {
    display: flex;
    flex: 0 1 28em;
    flex-direction: column;
    align-items: center;
    padding: 2.4em 1.3em 1.2em;
    border-radius: 0.9em;
    background: var(--surface);
    text-align: center;
    container-type: size;
  }
  .faceless {
    align-self: center;
    height: min(100%, 24em);
  }
  .face {
    flex: none;
    height: min(80cqw, 38cqh);
  }
  h2 {
    flex: none;
    align-content: center;
    width: 100%;
    height: calc(7.4 * var(--u));
    overflow: hidden;
    font: inherit;
    font-size: calc(5em * var(--fit, 1));
    line-height: 1.2;
    overflow-wrap: normal;
  }
  .health {
    width: 100%;
    font-size: min(4.4em, 19cqw);
    line-height: 1.25;
  }
  .marks {
    flex: 1;
    width: 100%;
    min-height: 0;
    margin-top: 0.6em;
    font-size: min(2.4em, 9.4cqw);
  }
  .marks :global(ul) {
    justify-content: center;
  }
</style>
