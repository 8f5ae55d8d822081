<!-- All that a feature does, as fields. -->
<script lang="ts">
  import type { Activity, Reading, Routine } from '../../../../shared/activity'
  import { linkTo } from '../../../../shared/links'
  import type { Feature } from '../../../../shared/statblock'
  import Choice from '../../homebrew/Choice.svelte'
  import Rows from '../../homebrew/Rows.svelte'
  import TextField from '../../homebrew/TextField.svelte'
  import ActivityForm from './ActivityForm.svelte'
  import { blankTrait, TRAIT_KINDS } from './blanks'
  import { usablesIn, type Usable } from './corrections'
  import RoutineForm from './RoutineForm.svelte'
  import TraitFields from './TraitFields.svelte'

  let { reading = $bindable(), feature, others }: { reading: Reading; feature: Feature; others: Usable[] } = $props()

  const passive = $derived(feature.section === 'trait')
  const usables = $derived([...usablesIn(feature, reading), ...others])

  /** A full attack picks its own weapons by their place, so its steps follow them when one is removed. */
  function setActivities(activities: Activity[]) {
    const gone =
      activities.length < reading.activities.length
        ? reading.activities.findIndex((one) => !activities.includes(one))
        : -1
    reading.activities = activities
    if (gone < 0) return
    for (const step of reading.routines.flat()) {
      step.choices = step.choices.flatMap(({ feature: link, activity = 0 }) => {
        if (link !== linkTo(feature) || activity < gone) return [{ feature: link, activity }]
        return activity === gone ? [] : [{ feature: link, activity: activity - 1 }]
      })
    }
    setRoutines(reading.routines.map((routine) => routine.filter(({ choices }) => choices.length > 0)))
  }

  const setRoutines = (routines: Routine[]) => (reading.routines = routines.filter((routine) => routine.length > 0))
</script>

<Rows
  legend="Attacks, saves and auras"
  noun="attack or save"
  most={50}
  blank={(): Activity => ({ results: [] })}
  bind:items={() => reading.activities, setActivities}
>
  {#snippet row(activity, replace)}
    <ActivityForm bind:activity={() => activity, replace} named={reading.activities.length > 1} {passive} {others} />
  {/snippet}
</Rows>
{#if (!passive && usables.length > 0) || reading.routines.length > 0}
  <Rows
    legend="Ways to use several in turn"
    noun="multiattack"
    most={20}
    blank={(): Routine => [{ times: 1, choices: [] }]}
    bind:items={() => reading.routines, setRoutines}
  >
    {#snippet row(routine, replace)}<RoutineForm bind:routine={() => routine, replace} {usables} />{/snippet}
  </Rows>
{/if}
{#if passive || reading.traits.length > 0}
  <Rows
    legend="What always holds"
    noun="trait"
    most={20}
    blank={() => blankTrait('changes')}
    bind:items={reading.traits}
  >
    {#snippet row(trait, replace)}
      <Choice label="Trait" options={TRAIT_KINDS} bind:value={() => trait.kind, (kind) => replace(blankTrait(kind))} />
      <TraitFields bind:trait={() => trait, replace} />
    {/snippet}
  </Rows>
{/if}
{#if reading.unread.length > 0}
  <Rows legend="Yours to apply" noun="line" most={100} blank={() => ''} bind:items={reading.unread}>
    {#snippet row(line, replace)}<TextField
        label="Line"
        hideLabel
        bind:value={() => line, (text) => replace(String(text))}
      />{/snippet}
  </Rows>
{/if}
