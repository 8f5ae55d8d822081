<script lang="ts">
  import { ALL_QUALITIES, DAMAGE_TYPES, damageTypeCalled, WEAPON_DAMAGE_TYPES } from '../../../shared/basics'
  import type { Edition } from '../../../shared/editions'
  import type { Defense, Stats } from '../../../shared/statblock'
  import { capital, listed } from '../../../shared/words'
  import NumberField from '../../ui/NumberField.svelte'
  import { view } from '../kit'
  import Adder from './Adder.svelte'
  import Chip from './Chip.svelte'
  import Part from './Part.svelte'

  let { stats = $bindable(), edition }: { stats: Stats; edition: Edition } = $props()

  const KINDS = [
    { kind: 'resist', label: 'Resists', adding: 'Add a resistance' },
    { kind: 'immune', label: 'Immune to', adding: 'Add an immunity' },
    { kind: 'vulnerable', label: 'Vulnerable to', adding: 'Add a vulnerability' },
  ] as const
  /** Each stands for bludgeoning, piercing and slashing, with what gets past. */
  const WEAPONS: Record<string, string[]> = {
    'nonmagical weapons': ['magical'],
    'weapons not magical or silvered': ['magical', 'silvered'],
    'weapons not magical or adamantine': ['magical', 'adamantine'],
  }

  const conditions = $derived(view.setup.conditions.map(({ name }) => name.toLowerCase()))
  const optionsOf = (kind: Defense['kind']) => [
    ...DAMAGE_TYPES,
    ...Object.keys(edition.damageAliases),
    ...(edition.hasDamageReduction ? [] : Object.keys(WEAPONS)),
    ...(kind === 'immune' ? conditions : []),
  ]

  function add(kind: Defense['kind'], word: string) {
    const unless = WEAPONS[word]
    const types = unless ? WEAPON_DAMAGE_TYPES : DAMAGE_TYPES.filter((type) => type === damageTypeCalled(word))
    if (types.length === 0 && !stats.conditionImmunities.includes(word)) stats.conditionImmunities.push(word)
    for (const type of types) {
      const others = stats.defenses.filter((one) => one.kind !== kind || one.type !== type)
      stats.defenses = [
        ...others,
        { kind, type, unless, amount: edition.resistanceSubtracts && kind === 'resist' ? 10 : undefined },
      ]
    }
  }

  const wordFor = (type: string) =>
    Object.keys(edition.damageAliases).find((word) => edition.damageAliases[word] === type) ?? type
  const textOf = ({ type, unless }: Defense) =>
    capital(wordFor(type)) + (unless?.length ? `, unless ${listed(unless, 'or')}` : '')

  function setReduction(amount: number | undefined) {
    stats.reduction = amount === undefined ? undefined : { unless: [], ...stats.reduction, amount }
  }

  function setNeedsAll(on: boolean) {
    if (stats.reduction) stats.reduction.needsAll = on || undefined
  }
</script>

<Part title="Defenses">
  <div class="kinds">
    {#each KINDS as { kind, label, adding } (kind)}
      <span class="muted small">{label}</span>
      <div class="row wrap">
        {#each stats.defenses as defense, index (index)}
          {#if defense.kind === kind}
            <Chip text={textOf(defense)} onremove={() => stats.defenses.splice(index, 1)} />
            {#if kind === 'resist' && (edition.resistanceSubtracts || defense.amount !== undefined)}
              <NumberField
                label="Points of {defense.type} resisted"
                hideLabel
                min={0}
                width={44}
                placeholder="half"
                bind:value={defense.amount}
              />
            {/if}
          {/if}
        {/each}
        {#if kind === 'immune'}
          {#each stats.conditionImmunities as name, index (index)}
            <Chip text={capital(name)} onremove={() => stats.conditionImmunities.splice(index, 1)} />
          {/each}
        {/if}
        <Adder label={adding} options={optionsOf(kind)} onadd={(word) => add(kind, word)} />
      </div>
    {/each}
    {#if edition.hasDamageReduction || stats.reduction}
      <span class="muted small">Reduction</span>
      <div class="row wrap">
        <NumberField
          label="Damage reduction"
          hideLabel
          min={0}
          width={52}
          placeholder="none"
          bind:value={() => stats.reduction?.amount, setReduction}
        />
        {#if stats.reduction}
          {const { unless } = $derived(stats.reduction)}
          <span class="muted">/</span>
          {#each unless as quality, index (index)}<Chip
              text={quality}
              onremove={() => unless.splice(index, 1)}
            />{/each}
          <Adder
            label="What gets past"
            options={[...ALL_QUALITIES, ...WEAPON_DAMAGE_TYPES]}
            open
            onadd={(word) => unless.push(word)}
          />
          {#if unless.length > 1}
            <label class="check small">
              <input type="checkbox" bind:checked={() => !!stats.reduction?.needsAll, setNeedsAll} /> A weapon needs all of
              these
            </label>
          {/if}
        {/if}
      </div>
    {/if}
  </div>
</Part>

<style>
  .kinds {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px 10px;
  }
  .kinds > span {
    line-height: var(--control);
  }
</style>
