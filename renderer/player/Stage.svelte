<!-- The whole display. Every size in it is a multiple of --u, a hundredth of the width of a 16:9 screen. -->
<script lang="ts">
  import Asked from './Asked.svelte'
  import Geiger from './Geiger.svelte'
  import Invite from './Invite.svelte'
  import Card from './scenes/Card.svelte'
  import Fight from './scenes/Fight.svelte'
  import Handout from './scenes/Handout.svelte'
  import Meter from './scenes/Meter.svelte'
  import OnMap from './scenes/OnMap.svelte'
  import Party from './scenes/Party.svelte'
  import Recap from './scenes/Recap.svelte'
  import MomentBanner from './MomentBanner.svelte'
  import type { Shown } from './shown.svelte'

  /** The GM's preview is not `audible`. */
  let { shown, role, audible = false }: { shown: Shown; role?: 'main'; audible?: boolean } = $props()
  const scene = $derived(shown.scene)
</script>

<svelte:element this={role ?? 'div'} class="frame">
  <div class="stage" data-scene={scene.name}>
    <div class={['scene', { mapped: shown.map }]}>
      {#if shown.map && (scene.name === 'fight' || scene.name === 'party')}<OnMap {scene} map={shown.map} {shown} />
      {:else if scene.name === 'card'}<Card {scene} />
      {:else if scene.name === 'recap'}<Recap {scene} />
      {:else if scene.name === 'party'}<Party {scene} {shown} />
      {:else if scene.name === 'fight'}<Fight {scene} {shown} />
      {:else if scene.name === 'handout'}<Handout {scene} />
      {:else if scene.name === 'meter'}<Meter {scene} />
      {/if}
    </div>
    {#if shown.boards.length || shown.geiger}
      <div class={['boards', { over: shown.map }]}>
        {#if shown.boards.length}<p class="kicker truncate">{shown.boards.join(' · ')}</p>{/if}
        {#if shown.geiger}<Geiger reading={shown.geiger} sound={audible && shown.framing.sound} />{/if}
      </div>
    {/if}
    {#if shown.asked.length}
      <div class={['asked', { over: shown.map }]}><Asked asked={shown.asked} /></div>
    {/if}
    {#if shown.invitation && scene.name !== 'black'}<Invite invitation={shown.invitation} />{/if}
    {#if shown.moments[0]}
      {#key shown.moments[0]}<MomentBanner moment={shown.moments[0]} />{/key}
    {/if}
  </div>
</svelte:element>

<style>
  .frame {
    height: 100%;
    container-type: size;
    color-scheme: dark;
  }
  @property --u {
    syntax: '<length>';
    inherits: true;
    initial-value: 0;
  }
  .stage {
    --u: min(1cqw, 1.7778cqh);
    --strip: calc(9.4 * var(--u));
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    height: 100%;
    overflow: hidden;
    background: radial-gradient(120% 90% at 20% 0%, #232930, var(--sunken) 70%);
    color: var(--text);
    font: 600 var(--u) / 1.05 var(--font-display);
    font-variant-numeric: tabular-nums;
    user-select: none;
  }
  .stage[data-scene='black'] {
    background: black;
  }
  .scene {
    /* Many TVs crop their edges. */
    padding: 2.2em 2.8em;
    contain: strict;
  }
  .stage :global(.kicker) {
    color: var(--muted);
    font: inherit;
    font-size: calc(2.1 * var(--u));
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }
  .mapped {
    display: flex;
    flex-direction: column;
    padding: 0;
  }
  .boards {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2.4em;
    margin-top: -1.5em;
    padding: 0 2.9em 1.2em;
  }
  /* Over the map, which must not move under miniatures as these come and go. */
  .over {
    position: absolute;
  }
  .boards.over {
    inset: 0 0 auto auto;
    max-width: 100%;
    margin: 0;
    padding: 1.2em 2em 0.7em 1.4em;
    border-bottom-left-radius: 1em;
    background: #14171ae6;
  }
  .asked.over {
    inset: auto auto var(--strip) 0;
    max-width: 100%;
    overflow: hidden;
    border-top-right-radius: 1em;
  }
  .stage :global(svg.icon) {
    width: 0.9em;
    height: 0.9em;
  }
</style>
