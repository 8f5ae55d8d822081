<!-- The fields of one result, by its kind. -->
<script lang="ts">
  import type { Alternative, Result } from '../../../../shared/activity'
  import { ALTERNATIVE_NAMES } from '../../../../shared/activityWords'
  import DurationField from '../../../ui/DurationField.svelte'
  import NumberField from '../../../ui/NumberField.svelte'
  import Choice from '../../homebrew/Choice.svelte'
  import { abilityOptions, damageOptions } from '../../homebrew/options'
  import Rows from '../../homebrew/Rows.svelte'
  import TextField from '../../homebrew/TextField.svelte'
  import { optionsOf } from './blanks'
  import ConditionFields from './ConditionFields.svelte'
  import type { Usable } from './corrections'
  import DiceField from './DiceField.svelte'
  import More from './More.svelte'
  import RequirementFields from './RequirementFields.svelte'
  import Tick from './Tick.svelte'
  import TypesField from './TypesField.svelte'

  let { result = $bindable(), hasSave, others }: { result: Result; hasSave: boolean; others: Usable[] } = $props()
  const features = $derived(
    others.flatMap(({ choice, name }) => (choice.activity ? [] : [[choice.feature, name] as const])),
  )
  const lower = (typed: string | number | undefined) => typed?.toString().toLowerCase()
</script>

{#if result.kind === 'damage'}
  {const damage = $derived(result)}
  <DiceField bind:of={result} />
  <Choice label="Type" none="Untyped" options={damageOptions()} bind:value={result.damageType} />
  <More
    label="Limits and other damage"
    used={!!(result.instead ?? result.orTypes ?? result.nonlethal ?? result.onlyIf)}
  >
    <RequirementFields bind:value={result.onlyIf} />
    <TypesField label="Or one of these types" bind:value={result.orTypes} />
    <Tick label="Nonlethal" bind:value={result.nonlethal} />
    <div class="wide">
      <Rows
        legend="In its place"
        noun="alternative"
        most={5}
        blank={(): Alternative => ({ when: 'twoHanded', dice: damage.dice, damageType: damage.damageType })}
        bind:items={() => damage.instead ?? [], (items) => (damage.instead = items.length > 0 ? items : undefined)}
      >
        {#snippet row(other, replace)}
          <Choice
            label="When"
            options={optionsOf(ALTERNATIVE_NAMES)}
            bind:value={() => other.when, (when) => replace({ ...other, when, label: undefined })}
          />
          <DiceField bind:of={() => other, replace} />
          <Choice label="Type" none="Untyped" options={damageOptions()} bind:value={other.damageType} />
          {#if other.when === 'ask'}<TextField label="Called" required bind:value={other.label} />{/if}
        {/snippet}
      </Rows>
    </div>
  </More>
{:else if result.kind === 'condition'}
  <ConditionFields bind:condition={result} {hasSave} />
{:else if result.kind === 'heal'}
  <DiceField bind:of={result} />
  <Choice label="For" none="The target" options={optionsOf({ user: 'The monster' })} bind:value={result.whose} />
  <Tick label="Temporary" bind:value={result.temporary} />
{:else if result.kind === 'cutMaximum'}
  <DiceField label="By" placeholder="damage taken" bind:of={result} />
  {#if !result.dice}<Choice label="Of type" none="Any" options={damageOptions()} bind:value={result.damageType} />{/if}
  <Tick label="Until a long rest" bind:value={result.untilLongRest} />
  <Tick label="Kills at 0" bind:value={result.lethal} />
  <Tick label="Heals the monster" bind:value={result.healsUser} />
{:else if result.kind === 'abilityDamage'}
  <DiceField bind:of={result} />
  <Choice label="Ability" options={abilityOptions} bind:value={result.ability} />
  <Tick label="Drain" bind:value={result.drain} />
  <Tick label="Until a rest" bind:value={result.untilRest} />
{:else if result.kind === 'negativeLevels'}
  <NumberField label="Levels" required min={1} max={20} bind:value={result.levels} />
  <NumberField label="DC to remove" min={1} bind:value={result.dc} />
{:else if result.kind === 'exhaustion'}
  <NumberField label="Levels" required min={1} max={6} bind:value={result.levels} />
{:else if result.kind === 'immunity'}
  <DurationField label="For" required bind:value={result.seconds} />
{:else if result.kind === 'exposure'}
  {const exposure = $derived(result)}
  <TextField
    label="To"
    required
    width={110}
    bind:value={() => exposure.hazard, (typed) => (exposure.hazard = lower(typed) ?? '')}
  />
  <TextField
    label="Level"
    optional
    width={90}
    bind:value={() => exposure.level, (typed) => (exposure.level = lower(typed))}
  />
{:else if result.kind === 'feature'}
  <Choice label="Feature" required options={features} bind:value={result.feature} />
{:else}
  <TextField label="Words on the card" required bind:value={result.text} />
{/if}
{#if result.kind !== 'damage' && result.kind !== 'manual'}
  <More label="Limits" used={!!result.onlyIf}><RequirementFields bind:value={result.onlyIf} /></More>
{/if}

<style>
  .wide {
    flex: 1 1 100%;
  }
</style>
