<!-- One attack, save or aura, and what each outcome brings. -->
<script lang="ts">
  import type { Activity, Area, Attack, Outcome } from '../../../../shared/activity'
  import { OUTCOME_NAMES, TRIGGER_NAMES } from '../../../../shared/activityWords'
  import type { Ability } from '../../../../shared/basics'
  import { plusMinus } from '../../../../shared/words'
  import DurationField from '../../../ui/DurationField.svelte'
  import NumberField from '../../../ui/NumberField.svelte'
  import Choice from '../../homebrew/Choice.svelte'
  import { saveOptions, wordOptions } from '../../homebrew/options'
  import Rows from '../../homebrew/Rows.svelte'
  import TextField from '../../homebrew/TextField.svelte'
  import { blankResult, optionsOf, RESULT_KINDS } from './blanks'
  import type { Usable } from './corrections'
  import More from './More.svelte'
  import RequirementFields from './RequirementFields.svelte'
  import ResultFields from './ResultFields.svelte'
  import Tick from './Tick.svelte'
  import WordsField from './WordsField.svelte'

  interface Props {
    activity: Activity
    /** It is one of several, and so needs a name. */
    named: boolean
    passive: boolean
    others: Usable[]
  }
  let { activity = $bindable(), named, passive, others }: Props = $props()

  const MODES = optionsOf({ melee: 'Melee', ranged: 'Ranged', either: 'Melee or ranged' })
  const SHAPES = wordOptions<Area['shape']>(['cone', 'line', 'sphere', 'cube', 'cylinder', 'emanation'])

  function canHappen(on: Outcome): boolean {
    return on === 'use' || !!(on === 'hit' ? activity.attack : activity.save)
  }
  const outcomes = $derived(optionsOf(OUTCOME_NAMES).filter(([on]) => canHappen(on)))
  const usual = $derived((['hit', 'failure'] as const).find(canHappen) ?? 'use')

  /** A result of a roll that is gone is for the GM to place again, so it moves to the roll that is left. */
  function keepResultsInReach() {
    for (const result of activity.results) {
      if (!canHappen(result.on)) result.on = usual
      if (result.kind === 'condition' && !activity.save) delete result.repeatSave
    }
  }

  function setMode(mode: Attack['mode'] | undefined) {
    activity.attack = mode && { bonus: 0, ...activity.attack, mode }
    keepResultsInReach()
  }

  function setSave(ability: Ability | undefined) {
    activity.save = ability && { dc: 10, ...activity.save, ability }
    keepResultsInReach()
  }
</script>

<div class="stack grow">
  <div class="row fields">
    {#if named}<TextField label="Called" required width={120} bind:value={activity.name} />{/if}
    {#if passive}<Choice
        label="Happens"
        none="When you use it"
        options={optionsOf(TRIGGER_NAMES)}
        bind:value={activity.trigger}
      />{/if}
    <Choice label="Attack" none="None" options={MODES} bind:value={() => activity.attack?.mode, setMode} />
    {#if activity.attack}<NumberField label="Bonus" required width={52} bind:value={activity.attack.bonus} />{/if}
    <Choice label="Save" none="None" options={saveOptions()} bind:value={() => activity.save?.ability, setSave} />
    {#if activity.save}
      <NumberField label="DC" required min={1} width={52} bind:value={activity.save.dc} />
      <Tick label="Half on a success" bind:value={activity.save.half} />
    {/if}
    {#if activity.attack}
      {const attack = $derived(activity.attack)}
      <More label="More about the attack" used={false}>
        <NumberField label="Reach" min={0} bind:value={attack.reach} />
        <NumberField label="Range" min={0} bind:value={attack.range} />
        <NumberField label="Long range" min={0} bind:value={attack.longRange} />
        <NumberField label="Threat from" min={2} max={20} placeholder="20" bind:value={attack.threat} />
        <NumberField label="Multiplier" min={2} max={10} placeholder="2" bind:value={attack.multiplier} />
        <WordsField
          label="Further attacks"
          placeholder="+6, +1"
          check={(word) => (/^[+-]\d{1,2}$/.test(word) ? undefined : 'Such as +6, +1')}
          bind:value={() => attack.iteratives?.map(plusMinus), (words) => (attack.iteratives = words?.map(Number))}
        />
        <WordsField label="Counts as" placeholder="magical" bind:value={attack.qualities} />
        <Tick label="Spell" bind:value={attack.spell} />
        <Tick label="Touch" bind:value={attack.touch} />
      </More>
    {/if}
    {#if activity.save}
      <More label="More about the save" used={!!activity.save.onlyIf}>
        <RequirementFields bind:value={activity.save.onlyIf} />
        <WordsField label="Against" placeholder="magic, poison" bind:value={activity.save.tags} />
        <DurationField label="Made again after" bind:value={activity.save.againAfter} />
      </More>
    {/if}
    <More label="Area and targets" used={false}>
      <Choice
        label="Area"
        none="None"
        options={SHAPES}
        bind:value={
          () => activity.area?.shape, (shape) => (activity.area = shape && { size: activity.area?.size ?? 15, shape })
        }
      />
      {#if activity.area}<NumberField label="Feet" required min={1} bind:value={activity.area.size} />{/if}
      {#if activity.area?.shape === 'line'}<NumberField label="Width" min={1} bind:value={activity.area.width} />{/if}
      <TextField label="Whom it is for" optional bind:value={activity.targets} />
    </More>
  </div>
  <div class="results">
    <Rows
      legend="Results"
      noun="result"
      most={100}
      blank={() => blankResult('damage', usual)}
      bind:items={activity.results}
    >
      {#snippet row(result, replace)}
        <Choice label="On" options={outcomes} bind:value={result.on} />
        <Choice
          label="Result"
          options={RESULT_KINDS}
          bind:value={() => result.kind, (kind) => replace(blankResult(kind, result.on))}
        />
        <ResultFields bind:result={() => result, replace} hasSave={!!activity.save} {others} />
      {/snippet}
    </Rows>
  </div>
</div>

<style>
  .fields {
    gap: 4px 6px;
  }
  .results > :global(fieldset > .line) {
    padding: 4px 0 2px 10px;
    border-left: 2px solid var(--line);
  }
</style>
