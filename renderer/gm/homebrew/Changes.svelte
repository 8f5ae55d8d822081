<!-- Effects, in the vocabulary that every rule uses. -->
<script lang="ts">
  import { MOVEMENTS } from '../../../shared/basics'
  import type { Change, Test } from '../../../shared/effects'
  import { ROLL_NAMES } from '../../../shared/homebrew/describe'
  import { HOMEBREW_LIMITS } from '../../../shared/homebrew/kinds'
  import NumberField from '../../ui/NumberField.svelte'
  import { CHANGES, labelsOf } from './blanks'
  import Choice from './Choice.svelte'
  import { abilityOptions, damageOptions, skillOptions, wordOptions } from './options'
  import Rows from './Rows.svelte'
  import TextField from './TextField.svelte'

  let { legend, changes = $bindable() }: { legend: string; changes: Change[] } = $props()
  const blank = (kind: Change['kind']): Change => structuredClone(CHANGES[kind][1])
  const rolls = Object.entries(ROLL_NAMES) as [Test['roll'], string][]
  const bare = { hideLabel: true, required: true }

  function setRoll(on: Test, roll: Test['roll']) {
    on.roll = roll
    if (roll !== 'check') on.skill = undefined
    if (roll === 'attack' || roll === 'attacked') on.ability = undefined
  }
</script>

<Rows {legend} noun="effect" bind:items={changes} most={HOMEBREW_LIMITS.changes} blank={() => blank('disadvantage')}>
  {#snippet row(change, replace)}
    <Choice
      label="Effect"
      hideLabel
      width={176}
      options={labelsOf(CHANGES)}
      bind:value={() => change.kind, (kind) => replace(blank(kind))}
    />
    {#if 'on' in change}
      {const on = $derived(change.on)}
      <Choice
        label="Which rolls"
        hideLabel
        width={104}
        options={rolls}
        bind:value={() => on.roll, (roll) => setRoll(on, roll)}
      />
      {#if on.roll !== 'attack' && on.roll !== 'attacked'}
        <Choice
          label="Ability"
          hideLabel
          width={104}
          none="Any ability"
          options={abilityOptions}
          bind:value={change.on.ability}
        />
      {/if}
      {#if on.roll === 'check'}
        <Choice
          label="Skill"
          hideLabel
          width={104}
          none="Any skill"
          options={skillOptions(on.skill)}
          bind:value={change.on.skill}
        />
      {/if}
      {#if on.roll !== 'check' || on.tag}
        <TextField
          label="Only about"
          hideLabel
          optional
          width={136}
          placeholder="only about…"
          list="roll-tags"
          bind:value={() => on.tag, (tag) => (on.tag = tag?.toString().toLowerCase())}
        />
      {/if}
    {/if}
    {#if 'ability' in change}<Choice
        label="Ability"
        hideLabel
        options={abilityOptions}
        bind:value={change.ability}
      />{/if}
    {#if change.kind === 'passive'}
      <Choice label="Skill" hideLabel options={skillOptions(change.skill)} bind:value={change.skill} />
    {:else if change.kind === 'condition' || change.kind === 'ignoreCondition'}
      <TextField
        label="Condition"
        {...bare}
        width={180}
        placeholder="Condition"
        list="condition-names"
        bind:value={change.name}
      />
    {:else if change.kind === 'exhaustionAtLeast'}
      <NumberField label="Level" {...bare} min={1} max={6} bind:value={change.level} />
    {:else if change.kind === 'scoreCap' || change.kind === 'speedCap'}
      <NumberField label="At most" {...bare} min={0} bind:value={change.at} />
    {:else if change.kind === 'acAtLeast'}
      <NumberField label="At least" {...bare} min={0} bind:value={change.at} />
    {:else if change.kind === 'movement'}
      <Choice label="Speed" hideLabel options={wordOptions(MOVEMENTS)} bind:value={change.mode} />
      <NumberField
        label="Feet"
        hideLabel
        min={0}
        width={90}
        placeholder="as walking"
        bind:value={() => (change.at === 'walk' ? undefined : change.at), (feet) => (change.at = feet ?? 'walk')}
      />
    {:else if change.kind === 'naturalArmor'}
      <NumberField label="AC before Dexterity" {...bare} min={0} bind:value={change.base} />
    {:else if change.kind === 'resist'}
      <Choice
        label="Type"
        hideLabel
        options={[['all', 'All damage'] as const, ...damageOptions()]}
        bind:value={change.type}
      />
      <NumberField label="Amount" hideLabel min={1} placeholder="half" bind:value={change.amount} />
    {:else if change.kind === 'immune' || change.kind === 'vulnerable'}
      <Choice label="Type" hideLabel options={damageOptions()} bind:value={change.type} />
    {:else if change.kind === 'immuneTo'}
      <TextField
        label="Hazard"
        list="hazards"
        placeholder="Its name"
        {...bare}
        width={180}
        bind:value={() => change.hazard, (hazard) => (change.hazard = String(hazard).toLowerCase())}
      />
    {:else if change.kind === 'strikeOut'}
      <TextField label="Entry" {...bare} placeholder="Its name in the stat block" bind:value={change.feature} />
    {:else if change.kind === 'ongoing' || change.kind === 'regenerate'}
      <TextField label="Dice" {...bare} width={100} bind:value={change.dice} />
      {#if change.kind === 'ongoing'}
        <Choice label="Type" hideLabel none="Untyped" options={damageOptions()} bind:value={change.type} />
      {/if}
    {:else if change.kind === 'bonusDice'}
      <TextField label="Dice" {...bare} width={70} placeholder="-1d4" bind:value={change.dice} />
    {:else if change.kind === 'speedMultiplied'}
      <NumberField label="Times" {...bare} min={2} max={10} bind:value={change.times} />
    {:else if change.kind === 'extraDamage' || change.kind === 'marked'}
      <TextField label="Dice" {...bare} width={70} bind:value={change.dice} />
      <Choice label="Type" hideLabel none="The attack’s type" options={damageOptions()} bind:value={change.type} />
      <label class="check">
        <input type="checkbox" bind:checked={() => !!change.weapon, (on) => (change.weapon = on || undefined)} />
        Weapons only
      </label>
      <label class="check">
        <input type="checkbox" bind:checked={() => !!change.melee, (on) => (change.melee = on || undefined)} />
        Melee only
      </label>
    {:else if change.kind === 'evasion'}
      <label class="check">
        <input type="checkbox" bind:checked={() => !!change.halfOnFailure, (on) => (change.halfOnFailure = on)} />
        Half on a failure
      </label>
    {:else if change.kind === 'note'}
      <TextField label="Note" {...bare} placeholder="What the app cannot work out" bind:value={change.text} />
    {/if}
    {#if 'by' in change}<NumberField label="By" {...bare} width={52} bind:value={change.by} />{/if}
    {#if change.kind === 'speed' || change.kind === 'speedHalved' || change.kind === 'speedMultiplied'}
      <label class="check">
        <input type="checkbox" bind:checked={() => !!change.walking, (on) => (change.walking = on || undefined)} />
        Walking only
      </label>
    {:else if change.kind === 'maxHp'}
      <label class="check">
        <input type="checkbox" bind:checked={() => !!change.lethal, (on) => (change.lethal = on || undefined)} />Can
        kill
      </label>
    {/if}
  {/snippet}
</Rows>
