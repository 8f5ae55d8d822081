<script lang="ts">
  import { HOUR } from '../../../shared/basics'
  import { arrivalOf, dateText } from '../../../shared/calendar'
  import type { Command } from '../../../shared/commands'
  import {
    MOST_TRAVEL_HOURS,
    PACE_NAMES,
    PACES,
    USUAL_CHECK,
    USUAL_TRAVEL_HOURS,
  } from '../../../shared/commands/schedule'
  import { editionOf } from '../../../shared/editions'
  import { capital, plural } from '../../../shared/words'
  import DurationField from '../../ui/DurationField.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import ReadField from '../../ui/ReadField.svelte'
  import { useDraft, view } from '../kit'
  import CommandForm from '../kit/CommandForm.svelte'
  import Ahead from './Ahead.svelte'
  import TableSelect from './TableSelect.svelte'
  import ZoneWarning, { leaveZones } from './ZoneWarning.svelte'

  let { close }: { close: () => void } = $props()

  // It is never cleared: the next journey is most likely made as this one was.
  const way = useDraft('travel', {
    milesAnHour: PACES.normal as number | undefined,
    hoursADay: USUAL_TRAVEL_HOURS as number | undefined,
    checked: false,
    every: USUAL_CHECK.every as number | undefined,
    from: USUAL_CHECK.from as number | undefined,
    table: '',
  }).value
  let miles = $state<number>()
  let leave = $state(false)

  function read(text: string) {
    const value = Number(text)
    if (!text.trim()) return {}
    return value > 0 && Number.isFinite(value) ? { value } : { error: 'A number above 0' }
  }

  const journey = $derived.by(() => {
    const { milesAnHour, hoursADay } = way
    const pace = PACE_NAMES.find((name) => PACES[name] === milesAnHour)
    const milesADay = pace && editionOf(view.setup.edition).milesADay[pace]
    return miles && milesAnHour && hoursADay ? { miles, milesAnHour, milesADay, hoursADay } : undefined
  })
  const arrival = $derived(journey && arrivalOf(journey, view.clock))
  const seconds = $derived(arrival && arrival.at - view.clock)
  const commands = $derived.by((): Command[] | undefined => {
    const { checked, every, from } = way
    const table = view.schedule.tables.find(({ id }) => id === way.table)?.id
    const check = checked && every && from ? { every, from, table } : undefined
    if (!journey || (checked && !check)) return undefined
    const pace = (seconds ?? 0) >= 24 * HOUR || view.setup.rolls === 'auto' ? 'auto' : 'ask'
    return [...(leave ? leaveZones() : []), { type: 'travel', ...journey, check, pace }]
  })
</script>

<CommandForm title="Travel" verb="Set out" {commands} done={close} forecast width={440}>
  <div class="row fields">
    <ReadField label="Miles" {read} write={String} bind:value={miles} />
    <NumberField label="Hours a day" min={1} max={MOST_TRAVEL_HOURS} bind:value={way.hoursADay} />
    <ReadField label="Miles an hour" {read} write={String} bind:value={way.milesAnHour} />
    {#each Object.entries(PACES) as [pace, speed] (pace)}
      <button
        type="button"
        class="small usual"
        tabindex="-1"
        aria-pressed={way.milesAnHour === speed}
        onclick={() => (way.milesAnHour = speed)}
      >
        {capital(pace)}
      </button>
    {/each}
  </div>
  <label class="check small"><input type="checkbox" bind:checked={way.checked} /> Check for encounters</label>
  {#if way.checked}
    <div class="row fields">
      <DurationField label="Every" width={64} placeholder="8h" bind:value={way.every} />
      <NumberField label="On a d20, from" min={1} max={20} bind:value={way.from} />
      {#if view.schedule.tables.length > 0}<TableSelect label="Then roll on" bind:value={way.table} />{/if}
    </div>
  {/if}
  {#if view.turn.round}<p class="notice">A fight is still running.</p>{/if}
  <Ahead {seconds} stopped={() => 'The journey'} />
  <ZoneWarning bind:leave />
  {#snippet extra()}
    {#if arrival}
      <span class="muted small">
        to {dateText(arrival.at, view.schedule.calendar)}{arrival.nights
          ? `, with ${plural(arrival.nights, 'night')} in camp`
          : ''}
      </span>
    {/if}
  {/snippet}
</CommandForm>

<style>
  .usual {
    margin: 22px -4px 0 0;
  }
</style>
