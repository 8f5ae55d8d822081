<!-- Each character's odds if these commands were run. -->
<script lang="ts" module>
  let tickets = 0
</script>

<script lang="ts">
  import { DAY, HOUR, MINUTE } from '../../../shared/basics'
  import { passesTime } from '../../../shared/calendar'
  import type { Command } from '../../../shared/commands'
  import type { Forecast } from '../../../shared/requests/forecast'
  import { durationText } from '../../../shared/words'
  import { attempt, listen, view } from '../kit'
  import Course from './Course.svelte'

  let { commands }: { commands: Command[] } = $props()

  // 3.5e's radiation counts hours in a day, so a short visit would show no risk at any dose.
  const USUAL_STAY = { 2014: 10 * MINUTE, 2024: 10 * MINUTE, 3.5: 3 * HOUR }
  let stay = $state(USUAL_STAY[view.setup.edition])
  let horizon = $state(7 * DAY)
  let forecast = $state.raw<Forecast>()
  let stale = $state(true)
  let error = $state<string>()

  const asked = $derived(JSON.stringify(commands))
  const isSkip = $derived(commands.some(passesTime))
  const isZone = $derived(commands.some(({ type }) => type === 'zone.enter' || type === 'zone.save'))

  $effect(() => {
    const ticket = ++tickets
    stale = true
    const stop = listen('forecast', (news) => {
      if (news.ticket === ticket) [forecast, error, stale] = [news.forecast, news.error, false]
    })
    void attempt('forecast.start', { ticket, commands: JSON.parse(asked), stay, horizon })
    return () => {
      stop()
      void attempt('forecast.stop', { ticket })
    }
  })

  function percent(odds: number): string {
    if (odds > 0 && odds < 0.005) return '<1%'
    return odds < 1 && odds >= 0.995 ? '>99%' : `${Math.round(odds * 100)}%`
  }
</script>

{#snippet times(choices: number[])}
  {#each choices as seconds (seconds)}<option value={seconds}>{durationText(seconds)}</option>{/each}
{/snippet}

<section aria-label="Forecast" aria-busy={stale || forecast?.done === false}>
  {#if error}
    <p class="muted">No forecast. {error}</p>
  {:else if !forecast}
    <p class="muted">Working out the odds…</p>
  {:else if forecast.creatures.length}
    <table class={{ stale }}>
      <thead>
        <tr>
          <th scope="col" class="eyebrow">Forecast</th>
          <th scope="col">{isSkip ? 'Fails any roll' : 'Fails first save'}</th>
          <th scope="col" title="A mutation, a permanent loss or a disease">Lasting harm</th>
          <th scope="col">Dies</th>
          <th scope="col">HP over {durationText(forecast.seconds)}</th>
        </tr>
      </thead>
      <tbody>
        {#each forecast.creatures as odds (odds.id)}
          <tr>
            <th scope="row" class="truncate">{odds.name}</th>
            <td class={{ muted: !odds.fails }} title={odds.firstRoll}>{percent(odds.fails)}</td>
            <td class={odds.harm ? 'harm' : 'muted'}>{percent(odds.harm)}</td>
            <td class={odds.dies ? 'dies' : 'muted'}>{percent(odds.dies)}</td>
            <td><Course {odds} /></td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <p class="muted">This puts no character at risk.</p>
  {/if}
  <p class="row wrap small muted">
    {#if isZone}<label>
        Staying <select bind:value={stay}>
          {@render times([10 * MINUTE, HOUR, 3 * HOUR, 8 * HOUR, DAY, 21 * DAY])}
        </select>
      </label>{/if}
    {#if !isSkip}<label>
        Over <select bind:value={horizon}>{@render times([HOUR, DAY, 7 * DAY, 21 * DAY, 90 * DAY])}</select>
      </label>{/if}
    <span class="grow" title="The real rules on other dice. Nobody spends points, and nobody is treated.">
      {forecast ? `${forecast.trials.toLocaleString('en')} trials, untreated` : ''}
    </span>
  </p>
</section>

<style>
  section {
    display: grid;
    gap: 6px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  .stale td {
    filter: grayscale(1);
  }
  th,
  td {
    padding: 2px 0 2px 8px;
    text-align: right;
    white-space: nowrap;
  }
  th:first-child {
    max-width: 100px;
    padding-left: 0;
    text-align: left;
  }
  thead th:not(:first-child) {
    color: var(--muted);
    font-size: 11px;
    font-weight: 500;
    line-height: 1.15;
    vertical-align: bottom;
    white-space: normal;
  }
  .harm {
    color: var(--amber);
  }
  .dies {
    color: var(--bad);
    font-weight: 650;
  }
  select {
    height: 22px;
    padding: 0 2px;
    font-size: 12px;
  }
  span {
    text-align: right;
  }
</style>
