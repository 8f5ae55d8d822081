<script lang="ts">
  import { DAY, HOUR } from '../../../shared/basics'
  import { dateText } from '../../../shared/calendar'
  import type { Command } from '../../../shared/commands'
  import { durationText } from '../../../shared/words'
  import DurationField from '../../ui/DurationField.svelte'
  import { view } from '../kit'
  import CommandForm from '../kit/CommandForm.svelte'
  import Ahead from './Ahead.svelte'
  import ZoneWarning, { leaveZones } from './ZoneWarning.svelte'

  let { close }: { close: () => void } = $props()

  const untilMorning = DAY - ((view.clock + DAY - 6 * HOUR) % DAY)
  const USUAL = { '4 hours': 4 * HOUR, 'Until 06:00': untilMorning, '1 day': DAY, '1 week': 7 * DAY }

  let seconds = $state<number>()
  let breakAfter = $state<number>()
  let exertion = $state(false)
  let leave = $state(false)
  /** Undefined until the GM chooses: a day or more is slept through, and rolled by the app. */
  const chosen = $state<{ sleep?: boolean; pace?: 'ask' | 'auto' }>({})
  const long = $derived((seconds ?? 0) >= DAY)
  const sleep = $derived(chosen.sleep ?? long)
  const pace = $derived(chosen.pace ?? (long || view.setup.rolls === 'auto' ? 'auto' : 'ask'))
  const commands = $derived<Command[] | undefined>(
    seconds
      ? [...(leave ? leaveZones() : []), { type: 'skip.start', seconds, pace, sleep, exertion, breakAfter }]
      : undefined,
  )
</script>

<CommandForm
  title="Let time pass"
  verb={seconds ? `Skip ${durationText(seconds)}` : 'Skip'}
  {commands}
  done={close}
  forecast
  width={440}
>
  <div class="row fields">
    <DurationField label="How long" bind:value={seconds} />
    {#each Object.entries(USUAL) as [label, time] (label)}
      <button type="button" class="small usual" tabindex="-1" onclick={() => (seconds = time)}>{label}</button>
    {/each}
  </div>
  <div class="row fields">
    <label class="field grow">
      Rolls on the way
      <select bind:value={() => pace, (value) => (chosen.pace = value)}>
        <option value="ask">Stop for each one that is asked</option>
        <option value="auto">The app rolls, and stops before grave harm</option>
      </select>
    </label>
    <DurationField label="Interrupt after" placeholder="never" width={90} bind:value={breakAfter} />
  </div>
  <div class="row wrap small">
    <label class="check grow">
      <input type="checkbox" bind:checked={() => sleep, (on) => (chosen.sleep = on)} /> A long rest each night
    </label>
    <label class="check grow"><input type="checkbox" bind:checked={exertion} /> Hard travel or work</label>
  </div>
  {#if view.turn.round}<p class="notice">A fight is still running.</p>{/if}
  <Ahead {seconds} stopped={() => 'The skip'} />
  <ZoneWarning bind:leave />
  {#snippet extra()}{#if seconds}<span class="muted small">
        to {dateText(view.clock + seconds, view.schedule.calendar)}
      </span>{/if}{/snippet}
</CommandForm>

<style>
  .usual {
    margin: 22px -4px 0 0;
  }
</style>
