<!-- Schedules an event, or changes one. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { LIMITS } from '../../../shared/basics'
  import { dateText, readMoment } from '../../../shared/calendar'
  import type { Command } from '../../../shared/commands'
  import type { EventPlan } from '../../../shared/commands/schedule'
  import type { ScheduledEvent } from '../../../shared/views/schedule'
  import { readDuration } from '../../../shared/words'
  import DurationField from '../../ui/DurationField.svelte'
  import { run, useDraft, view } from '../kit'
  import CommandForm from '../kit/CommandForm.svelte'
  import TableSelect from './TableSelect.svelte'

  let { event, close }: { event?: ScheduledEvent; close: () => void } = $props()

  const old = untrack(() => event)
  const draft = useDraft(`event ${old?.id ?? 'new'}`, {
    name: old?.name ?? '',
    when: '',
    every: old?.every,
    shown: old?.shown ?? false,
    table: old?.table ?? '',
    encounter: old?.encounter ?? '',
    zone: old?.zone?.id ?? '',
    change: old?.zone ? JSON.stringify([old.zone.system, old.zone.to]) : '',
  })
  const { calendar, tables, encounters } = $derived(view.schedule)
  const ifStill = (id: string, among: { id: string }[]) => among.find((one) => one.id === id)?.id

  const changes = $derived(
    view.setup.hazards.flatMap(({ system, name, levels }) => {
      const choice = (to: NonNullable<EventPlan['zone']>['to'], label: string) => ({
        key: JSON.stringify([system, to]),
        label: view.setup.hazards.length > 1 ? `${name}: ${label}` : label,
        change: { system, to },
      })
      const named = levels.map(({ value, label }) => choice(String(value), label))
      return [choice(1, 'One level worse'), choice(-1, 'One level better'), ...named, choice(null, 'Clear')]
    }),
  )
  const change = $derived(changes.find(({ key }) => key === draft.value.change) ?? changes[0])

  const typed = $derived(draft.value.when.trim())
  const at = $derived.by(() => {
    const after = typed ? readDuration(typed) : draft.value.every
    if (!typed && event) return event.at
    return after === undefined ? readMoment(typed, view.clock, calendar) : view.clock + after
  })
  const isAhead = $derived(at !== undefined && at > view.clock)
  const whenText = $derived.by(() => {
    if (at === undefined) return typed ? 'Give a time such as 2h, 18:00 or day 3' : ''
    return `${dateText(at, calendar)}${isAhead ? '' : ' is not in the future'}`
  })

  const commands = $derived.by((): Command[] | undefined => {
    const { name, every, shown } = draft.value
    if (!name.trim() || at === undefined || !isAhead) return undefined
    const zone = ifStill(draft.value.zone, view.zones)
    const does = {
      table: ifStill(draft.value.table, tables),
      encounter: ifStill(draft.value.encounter, encounters),
      zone: zone && change ? { id: zone, ...change.change } : undefined,
    }
    return [{ type: 'event.save', event: old?.id, name, seconds: at - view.clock, every, shown, ...does }]
  })

  function done() {
    draft.clear()
    close()
  }

  function remove(id: string) {
    done()
    void run({ type: 'event.remove', event: id })
  }
</script>

<CommandForm
  title={old ? 'Change the event' : 'Schedule an event'}
  verb={old ? 'Save' : 'Schedule'}
  {commands}
  {done}
  width={400}
>
  <label class="field">
    What happens
    <input maxlength={LIMITS.name} placeholder="The torch burns out" bind:value={draft.value.name} />
  </label>
  <div class="row fields">
    <label class="field grow">
      When
      <input autocomplete="off" placeholder={old ? 'as it is' : '2h, 18:00, day 3'} bind:value={draft.value.when} />
    </label>
    <DurationField label="Repeat every" placeholder="never" bind:value={draft.value.every} />
  </div>
  {#if tables.length + encounters.length > 0}
    <div class="row fields">
      {#if tables.length > 0}<TableSelect label="Roll on" bind:value={draft.value.table} />{/if}
      {#if encounters.length > 0}
        <label class="field grow">
          Offer
          <select bind:value={draft.value.encounter}>
            <option value="">No encounter</option>
            {#each encounters as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
      {/if}
    </div>
  {/if}
  {#if view.zones.length > 0 && change}
    <div class="row fields">
      <label class="field grow">
        Change
        <select bind:value={draft.value.zone}>
          <option value="">No zone</option>
          {#each view.zones as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
      <label class="field grow">
        To
        <select disabled={!draft.value.zone} bind:value={() => change.key, (key) => (draft.value.change = key)}>
          {#each changes as { key, label } (key)}<option value={key}>{label}</option>{/each}
        </select>
      </label>
    </div>
  {/if}
  <label class="check small">
    <input type="checkbox" bind:checked={draft.value.shown} /> Players see its name and countdown
  </label>
  {#snippet extra()}
    <span class={['grow small', isAhead ? 'muted' : 'error']} role="status">{whenText}</span>
    {#if old}<button type="button" onclick={() => remove(old.id)}>Cancel the event</button>{/if}
  {/snippet}
</CommandForm>
