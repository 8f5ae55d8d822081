<!-- A condition, and how it ends. -->
<script lang="ts">
  import type { Duration, ResultOf } from '../../../../shared/activity'
  import { DAY, HOUR, MINUTE, ROUND } from '../../../../shared/basics'
  import DurationField from '../../../ui/DurationField.svelte'
  import NumberField from '../../../ui/NumberField.svelte'
  import Changes from '../../homebrew/Changes.svelte'
  import Choice from '../../homebrew/Choice.svelte'
  import { damageOptions } from '../../homebrew/options'
  import TextField from '../../homebrew/TextField.svelte'
  import { view } from '../../kit'
  import { optionsOf } from './blanks'
  import DiceField from './DiceField.svelte'
  import More from './More.svelte'
  import WordsField from './WordsField.svelte'

  let { condition = $bindable(), hasSave }: { condition: ResultOf<'condition'>; hasSave: boolean } = $props()
  const id = $props.id()

  type Turn = NonNullable<Duration['until']>
  const TURNS = {
    'start target': { edge: 'start', whose: 'target' },
    'end target': { edge: 'end', whose: 'target' },
    'start user': { edge: 'start', whose: 'user' },
    'end user': { edge: 'end', whose: 'user' },
  } as const
  const keyOf = ({ edge, whose }: Turn) => `${edge} ${whose}` as const
  const turnOptions = (word: (edge: string, whose: string) => string) =>
    Object.values(TURNS).map(
      (turn) => [keyOf(turn), word(turn.edge, turn.whose === 'user' ? 'monster' : 'target')] as const,
    )

  const ENDS = [
    ['open', 'Until it is ended'],
    ['seconds', 'A time'],
    ['rolled', 'A rolled time'],
    ...turnOptions((edge, whose) => `To ${edge} of ${whose}’s next turn`),
  ] as const
  type End = (typeof ENDS)[number][0]
  const UNITS = [
    [ROUND, 'Rounds'],
    [MINUTE, 'Minutes'],
    [HOUR, 'Hours'],
    [DAY, 'Days'],
    [7 * DAY, 'Weeks'],
  ] as const

  function endOf(lasts: Duration | undefined): End {
    if (!lasts) return 'open'
    if (lasts.until) return keyOf(lasts.until)
    return lasts.rolled ? 'rolled' : 'seconds'
  }

  function lastsFor(end: End): Duration | undefined {
    if (end === 'open') return undefined
    if (end === 'seconds') return { seconds: MINUTE }
    return end === 'rolled' ? { rolled: { dice: '1d4', unit: ROUND } } : { until: { ...TURNS[end] } }
  }

  function setName(typed: string | number | undefined) {
    const name = String(typed)
    const known = view.setup.conditions.find((one) => one.name.toLowerCase() === name.toLowerCase())
    condition.name = known?.name.toLowerCase() ?? name
    if (condition.name !== 'grappled') delete condition.escapeDc
  }

  function setOngoing(turn: keyof typeof TURNS | undefined) {
    condition.ongoing = turn && { dice: '1d6', ...condition.ongoing, ...TURNS[turn] }
  }
</script>

<TextField label="Name" required width={120} list={id} bind:value={() => condition.name, setName} />
<datalist {id}>
  {#each view.setup.conditions as { name } (name)}<option value={name}></option>{/each}
</datalist>
{#if condition.name === 'grappled'}<NumberField label="Escape DC" min={1} bind:value={condition.escapeDc} />{/if}
<Choice
  label="Lasts"
  width={150}
  options={ENDS}
  bind:value={() => endOf(condition.lasts), (end) => (condition.lasts = lastsFor(end))}
/>
{#if condition.lasts?.rolled}
  <DiceField label="How many" bind:of={condition.lasts.rolled} />
  <Choice label="Unit" options={UNITS} bind:value={condition.lasts.rolled.unit} />
{:else if condition.lasts && !condition.lasts.until}
  <DurationField label="Time" required width={70} bind:value={condition.lasts.seconds} />
{/if}
{#if hasSave}
  <Choice
    label="Saves again"
    none="Never"
    options={optionsOf({ start: 'As its turn starts', end: 'As its turn ends' })}
    bind:value={condition.repeatSave}
  />
{/if}
<More
  label="What comes with it"
  used={!!(condition.brings ?? condition.ongoing ?? condition.changes ?? condition.onDamage ?? condition.immuneAfter)}
>
  <WordsField label="Other conditions" placeholder="restrained" bind:value={condition.brings} />
  <Choice
    label="When damaged"
    none="It goes on"
    options={optionsOf({ ends: 'It ends', save: 'Saves again' })}
    bind:value={condition.onDamage}
  />
  <DurationField label="Then immune for" bind:value={condition.immuneAfter} />
  <Choice
    label="Ongoing damage"
    none="None"
    options={turnOptions((edge, whose) => `As the ${whose}’s turn ${edge}s`)}
    bind:value={() => condition.ongoing && keyOf(condition.ongoing), setOngoing}
  />
  {#if condition.ongoing}
    <DiceField label="Ongoing dice" bind:of={condition.ongoing} />
    <Choice label="Ongoing type" none="Untyped" options={damageOptions()} bind:value={condition.ongoing.damageType} />
  {/if}
  <div class="wide">
    <Changes
      legend="Effects"
      bind:changes={
        () => condition.changes ?? [], (changes) => (condition.changes = changes.length > 0 ? changes : undefined)
      }
    />
  </div>
</More>

<style>
  .wide {
    flex: 1 1 100%;
  }
</style>
