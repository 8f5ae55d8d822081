<!-- The round, who acts and who is next: a column beside a short order, or a band above a long one. -->
<script lang="ts">
  import type { PlayerCreature } from '../../shared/views/player'
  import Bar from './Bar.svelte'
  import Face from './Face.svelte'
  import { fit } from './fit'
  import HealthText from './HealthText.svelte'
  import Marks from './Marks.svelte'
  import Timer from './Timer.svelte'

  interface Props {
    round: number
    timer: number | null
    active?: PlayerCreature
    next?: PlayerCreature
    band: boolean
  }
  let { round, timer, active, next, band }: Props = $props()
</script>

<header class={{ band }}>
  <div class="round">
    <h1><span class="kicker">Round</span> {round}</h1>
    {#if timer}{#key `${round} ${active?.id} ${timer}`}<Timer seconds={timer} />{/key}{/if}
  </div>
  <section class={['now', { faceless: !active?.portrait }]} aria-label="Now">
    {#if active}
      {#if active.portrait}<div class="face"><Face creature={active} /></div>{/if}
      <h2 {@attach fit}>{active.name}</h2>
      <div class="health"><HealthText creature={active} /><Bar health={active.health} /></div>
      <div class="marks"><Marks creature={active} /></div>
    {/if}
  </section>
  <section class="next" aria-label="Next">
    {#if next}<span class="kicker">Next</span> <span class="name">{next.name}</span>{/if}
  </section>
</header>

<style>
  header {
    display: grid;
    grid-template: auto minmax(0, 1fr) 4.6em / minmax(0, 1fr);
    gap: 1em;
    contain: strict;
  }
  .round {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    font-size: 4.6em;
  }
  h1,
  h2 {
    font: inherit;
  }
  .now {
    display: grid;
    grid-template: minmax(0, 1fr) 8em auto 5.4em / minmax(0, 1fr);
    justify-items: center;
    gap: 0.7em;
    padding: 2em 2em 0.8em;
    border-top: 0.45em solid var(--amber-fill);
    border-radius: 0.7em;
    background: linear-gradient(var(--amber-soft), var(--surface) 70%);
    text-align: center;
  }
  .faceless {
    grid-template-rows: 16em auto 9em;
    align-content: center;
  }
  .faceless h2 {
    font-size: calc(9em * var(--fit, 1));
    line-height: 1.1;
  }
  .face {
    max-height: 24em;
  }
  h2 {
    align-content: center;
    width: 100%;
    overflow: hidden;
    font-size: calc(6.6em * var(--fit, 1));
    line-height: 1.2;
    overflow-wrap: normal;
  }
  .health {
    width: 100%;
    font-size: 4em;
    line-height: 1.2;
  }
  .marks {
    width: 100%;
    font-size: 2em;
  }
  header:not(.band) .marks :global(ul) {
    justify-content: center;
  }
  .next {
    display: flex;
    align-items: baseline;
    gap: 1.2em;
  }
  .name {
    max-width: 100%;
    overflow: clip visible;
    min-width: 0;
    font-size: 4em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .band {
    grid-template: minmax(0, 1fr) / 13em minmax(0, 1fr) 22em;
    gap: 2em;
  }
  .band .round,
  .band .next {
    flex-direction: column;
    justify-content: center;
    gap: 0;
  }
  .band .round {
    font-size: 4.2em;
  }
  .band .now {
    grid-template: minmax(0, 1fr) 2.6em / 8em minmax(0, 1fr) auto;
    gap: 0 1.6em;
    padding: 0.8em 1.6em;
    border-top: 0;
    border-left: 0.45em solid var(--amber-fill);
    background: linear-gradient(90deg, var(--amber-soft), var(--surface));
    text-align: left;
  }
  .band .faceless {
    grid-template-columns: minmax(0, 1fr) auto;
  }
  .band .face {
    grid-row: span 2;
  }
  .band h2 {
    font-size: calc(4.8em * var(--fit, 1));
    line-height: 1.1;
  }
  .band .health {
    grid-row: span 2;
    align-self: center;
  }
  .band .marks {
    padding: 0;
    font-size: 1.9em;
  }
  .band .now:not(:has(li)) h2 {
    grid-row: span 2;
    font-size: calc(6em * var(--fit, 1));
  }
  .band .now:not(:has(li)) .marks {
    display: none;
  }
</style>
