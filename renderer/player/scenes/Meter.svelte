<script lang="ts">
  import type { Scene } from '../../../shared/views/player'
  import { meterText, toneOfSign } from '../../../shared/words'

  /** The latest verdicts that fit in a row. */
  const MOST = 24

  let { scene }: { scene: Extract<Scene, { name: 'meter' }> } = $props()
  const reach = $derived(Math.max(5, Math.abs(scene.value) + 1))
</script>

<div class="meter">
  <header>
    <h1>{scene.phase}</h1>
    <p class="about">{scene.about}</p>
  </header>
  <div class="scale" style:--at="{50 + (50 * scene.value) / reach}%">
    <span class="evil">Evil</span>
    <div class="track"><b>{meterText(scene.value)}</b></div>
    <span class="good">Good</span>
  </div>
  {#if scene.outcome}<p class="outcome">{scene.outcome}</p>
  {:else}
    <ol aria-label="Verdicts so far">
      {#each scene.history.slice(-MOST) as step, place (place)}
        <li data-tone={toneOfSign(step)}>{meterText(step)}</li>
      {/each}
    </ol>
  {/if}
</div>

<style>
  .meter {
    display: grid;
    align-content: space-evenly;
    height: 100%;
    padding: 0 3em;
    text-align: center;
  }
  h1 {
    font-size: 7em;
    text-transform: uppercase;
  }
  .about,
  .outcome {
    font: italic 400 2.8em / 1.3 var(--font-serif);
  }
  .outcome {
    color: var(--amber);
  }
  .scale {
    display: flex;
    align-items: center;
    gap: 0.6em;
    margin: 1em 0;
    font-size: 4.4em;
    text-transform: uppercase;
  }
  .evil {
    color: var(--bad);
  }
  .good {
    color: var(--good);
  }
  .track {
    position: relative;
    flex: 1;
    height: 0.4em;
    border-radius: 1em;
    background: linear-gradient(90deg, var(--bad), var(--line) 49.7%, var(--text) 0 50.3%, var(--line) 0, var(--good));
  }
  b {
    position: absolute;
    inset: 50% auto auto var(--at);
    display: grid;
    place-items: center;
    width: 1.75em;
    height: 1.75em;
    border-radius: 50%;
    background: var(--text);
    box-shadow: 0 0 0 0.12em var(--sunken);
    color: var(--sunken);
    font-size: 1.25em;
    font-weight: inherit;
    translate: -50% -50%;
    transition: left 600ms ease-out;
  }
  ol {
    display: flex;
    justify-content: center;
    gap: 0.2em;
    padding: 0;
    font-size: 2.2em;
    list-style: none;
  }
  li {
    width: 1.45em;
    padding: 0.25em 0;
    border-radius: 0.2em;
    background: var(--tone-soft);
    color: var(--tone);
  }
</style>
