<!-- Each doubtful field, with the reason and a box to correct it in. -->
<script lang="ts">
  import { ABILITY_NAMES, LIMITS, SIZES } from '../../../shared/basics'
  import { doubtedValue, isAbility, type Doubt, type DoubtField } from '../../../shared/imports'
  import type { StatBlock } from '../../../shared/statblock'
  import { capital, challengeText } from '../../../shared/words'
  import NumberField from '../../ui/NumberField.svelte'

  interface Props {
    block: StatBlock
    doubts: Doubt[]
    /** Each correction counts at once. `confirmed` is the fields that the GM has passed as they stand. */
    oncorrect: (block: StatBlock, confirmed: DoubtField[]) => void
  }
  let { block, doubts, oncorrect }: Props = $props()

  const LABELS: Record<DoubtField, string> = {
    ...ABILITY_NAMES,
    name: 'Name',
    size: 'Size',
    ac: 'Armor Class',
    hp: 'Hit Points',
    speed: 'Speed',
    cr: 'Challenge',
    level: 'Level',
    legendaryActions: 'Legendary actions',
    features: 'Text',
  }
  const MOST: Partial<Record<DoubtField, number>> = {
    hp: LIMITS.number,
    speed: 10_000,
    level: 1000,
    legendaryActions: 20,
  }
  const RATINGS = [0, 1 / 8, 1 / 4, 1 / 3, 1 / 2, ...Array.from({ length: 30 }, (_, index) => index + 1)]

  const fields = $derived([...new Set(doubts.map(({ field }) => field))])
  const typed = $state<Partial<Record<DoubtField, unknown>>>({})
  const valueOf = (field: DoubtField) => (field in typed ? typed[field] : doubtedValue(block, field))

  function corrected(): StatBlock {
    const next = { ...block, abilities: { ...block.abilities } }
    for (const field of fields)
      if (typed[field] !== undefined) Object.assign(isAbility(field) ? next.abilities : next, { [field]: typed[field] })
    return next
  }

  function correct() {
    const next = corrected()
    if (next.name.trim()) oncorrect(next, [])
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    oncorrect(corrected(), fields)
  }
</script>

<form class="notice stack tight" aria-label="To check" {onsubmit} oninput={correct} onchange={correct}>
  {#each fields as field (field)}
    {const label = $derived(LABELS[field])}
    {const set = $derived((value: unknown) => (typed[field] = value))}
    <div class="doubt">
      <strong>{label}</strong>
      {#if field === 'name'}
        <input aria-label={label} required maxlength={LIMITS.name} bind:value={() => valueOf(field) as string, set} />
      {:else if field === 'size'}
        <select aria-label={label} bind:value={() => valueOf(field), set}>
          {#each SIZES as size (size)}<option value={size}>{capital(size)}</option>{/each}
        </select>
      {:else if field === 'cr'}
        <select aria-label={label} bind:value={() => valueOf(field), set}>
          <option value={null}>None</option>
          {#each RATINGS as rating (rating)}<option value={rating}>{challengeText(rating)}</option>{/each}
        </select>
      {:else if field !== 'features'}
        <NumberField
          {label}
          hideLabel
          required
          min={field === 'hp' ? 1 : 0}
          max={MOST[field] ?? 200}
          bind:value={() => valueOf(field) as number | undefined, set}
        />
      {/if}
      <span class="small why">
        {doubts
          .filter((doubt) => doubt.field === field)
          .map(({ message }) => message)
          .join(' ')}
      </span>
    </div>
  {/each}
  <div class="confirm"><button class="small">{fields.length > 1 ? 'These are' : 'This is'} right</button></div>
</form>

<style>
  form {
    padding-block: 10px;
  }
  .confirm {
    margin-top: 4px;
  }
  .doubt {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
  }
  strong {
    width: 96px;
  }
  .why {
    flex: 1 1 200px;
    overflow-wrap: anywhere;
  }
  input,
  select {
    width: 104px;
  }
</style>
