<!-- Each change here is made at once. -->
<script lang="ts">
  import type { CommandOf } from '../../../shared/commands'
  import { editionOf } from '../../../shared/editions'
  import type { Focus } from '../../../shared/views/gm'
  import Icon from '../../ui/Icon.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import { capital } from '../../../shared/words'
  import { run, view } from '../kit'

  let { focus }: { focus: Focus } = $props()

  type Kind = CommandOf<'creature.defense'>['kind']
  const KINDS: Record<Kind, string> = { resist: 'Resists', immune: 'Immune to', vulnerable: 'Vulnerable to' }

  let kind = $state<Kind>('resist')
  let against = $state('fire')
  let amount = $state<number>()
  const subtracts = $derived(kind === 'resist' && editionOf(view.setup.edition).resistanceSubtracts)
  const held = $derived([
    ...focus.stats.defenses,
    ...[...focus.stats.conditionImmunities, ...focus.immuneTo].map((type) => ({
      kind: 'immune' as const,
      type,
      amount: undefined,
    })),
  ])
  const change = (defense: Omit<CommandOf<'creature.defense'>, 'type' | 'creatures'>) =>
    run({ type: 'creature.defense', creatures: [focus.id], ...defense })
</script>

<fieldset class="stack tight">
  <legend>Defenses</legend>
  {#if held.length}
    <div class="row wrap">
      {#each held as defense, index (index)}
        {const text = $derived(`${KINDS[defense.kind]} ${defense.type} ${defense.amount ?? ''}`.trim())}
        <button
          type="button"
          class="small"
          aria-label="Take off: {text}"
          onclick={() => change({ kind: defense.kind, against: defense.type, off: true })}
        >
          {text}
          <Icon name="close" size={12} />
        </button>
      {/each}
    </div>
  {/if}
  <div class="row">
    <select aria-label="Kind of defense" bind:value={kind} onchange={() => (against = 'fire')}>
      {#each Object.entries(KINDS) as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
    <select aria-label="Against" bind:value={against}>
      {#each view.setup.damageTypes as { type, label } (type)}<option value={type}>{capital(label)}</option>{/each}
      {#if kind === 'immune'}
        {#each view.setup.immunities as name (name)}<option value={name}>{capital(name)}</option>{/each}
        {#each view.setup.conditions as { name } (name)}<option value={name}>{capital(name)}</option>{/each}
      {/if}
    </select>
    {#if subtracts}<NumberField
        label="Points taken off"
        hideLabel
        placeholder="10"
        min={0}
        width={48}
        bind:value={amount}
      />{/if}
    <button
      type="button"
      disabled={subtracts && amount === undefined}
      onclick={() => change({ kind, against, amount: subtracts ? amount : undefined })}
    >
      Add defense
    </button>
  </div>
</fieldset>
