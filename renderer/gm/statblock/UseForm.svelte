<!-- Whom a feature is used on. A multiattack lists its attacks, each of which can be dropped or aimed elsewhere. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Id } from '../../../shared/basics'
  import type { Rulings } from '../../../shared/commands/statblocks'
  import type { ChoiceView, FeatureView } from '../../../shared/views/statblock'
  import { bareName, capital } from '../../../shared/words'
  import { run, selection } from '../kit'
  import CreaturePicker from '../kit/CreaturePicker.svelte'
  import PlaceOnMap from '../kit/PlaceOnMap.svelte'
  import Edge from './Edge.svelte'
  import TargetList from './TargetList.svelte'
  import { isFoeOf, targetsFor } from './targets'
  import { tell } from './tell'

  interface Props {
    creature: Id
    feature: FeatureView
    /** The one that was clicked in its text. */
    activity?: number
    packTactics?: boolean
    close: () => void
  }
  let { creature, feature, activity, packTactics, close }: Props = $props()

  const FOES = 'foes'
  const ways = untrack(() => feature.ways.filter((one) => activity === undefined || one.activity === activity))
  const rowsOf = (way: number) =>
    (ways[way]?.slots ?? []).map(({ choices, optional }) => ({
      choices,
      choice: 0,
      made: !optional,
      at: optional && choices[0]?.aims === 'area' ? FOES : '',
    }))

  let way = $state(0)
  let rows = $state(rowsOf(0))
  let rulings = $state<Rulings>({ confirmed: [] })
  let picked = $state<Id[]>([])
  let ticksSeveral = $state(false)

  const made = $derived(
    rows.flatMap(({ choices, choice, made, at }) => (made && choices[choice] ? { ...choices[choice], at } : [])),
  )
  const any = (test: (choice: ChoiceView) => boolean) => made.some(test)
  const all = <Item,>(of: (choice: ChoiceView) => Item[]) => [...new Set(made.flatMap(of))]
  /** Those that take the target which is picked below. */
  const open = $derived(made.filter(({ aims, at }) => aims !== 'nobody' && !at))
  const attacks = $derived(any(({ isAttack }) => isAttack))
  const isArea = $derived(ticksSeveral || (open.length > 0 && open.every(({ aims }) => aims === 'area')))
  const others = $derived(targetsFor(creature))

  async function use(targets: Id[]) {
    const foes = others.filter((row) => isFoeOf(creature, row)).map(({ id }) => id)
    const aimed = (at: string) => ({ '': targets, [FOES]: foes })[at] ?? [at]
    const attacks = made.map(({ link, at }) => ({
      ...link,
      targets: aimed(at).map((id) => ({ creature: id, aim: selection.aims[id] })),
    }))
    const ruled = { packTactics: false, ...$state.snapshot(rulings) }
    const user = { creature, feature: feature.link, index: feature.index }
    close()
    tell(await run({ type: 'feature.use', ...user, targets: [], attacks, rulings: ruled }))
  }
</script>

{#snippet toggle(label: string, key: 'packTactics' | 'ranged' | 'twoHanded', title?: string)}
  <button
    type="button"
    class="small"
    {title}
    aria-pressed={!!rulings[key]}
    onclick={() => (rulings[key] = !rulings[key])}
  >
    {label}
  </button>
{/snippet}

<form class="stack tight" onsubmit={(event) => (event.preventDefault(), use(picked))}>
  <h3>{bareName(feature.name) || 'Lair action'}{open.length > 0 ? ': on whom?' : ''}</h3>
  {#if ways.length > 1}
    <select aria-label="Which way" bind:value={() => way, (chosen) => (rows = rowsOf((way = chosen)))}>
      {#each ways as { label }, place (place)}<option value={place}>{label}</option>{/each}
    </select>
  {/if}
  {#each all(({ targets }) => (targets ? [targets] : [])) as words (words)}
    <p class="muted small">{capital(words)}</p>
  {/each}
  {#if isArea}
    <PlaceOnMap area={open[0]?.area} user={creature} bind:caught={picked} />
    <CreaturePicker label="Who is caught" bind:value={picked} />
  {:else if open.length > 0}
    <TargetList {creature} showsAc={attacks} onpick={(target) => use([target])} />
  {/if}
  {#if rows.length > 1 || (rows[0]?.choices.length ?? 0) > 1}
    <div class="attacks">
      {#each rows as row, place (place)}
        {const { name = '', isAttack } = $derived(row.choices[row.choice] ?? ({} as Partial<ChoiceView>))}
        <label class="check">
          <input type="checkbox" aria-label="Make {name} ({place + 1})" bind:checked={row.made} />
          {#if row.choices.length === 1}<span class="truncate">{name}</span>{:else}
            <select class="small" aria-label="Attack {place + 1}" bind:value={row.choice}>
              {#each row.choices as choice, index (index)}<option value={index}>{choice.name}</option>{/each}
            </select>
          {/if}
        </label>
        <select class="small" aria-label="Target of {name} ({place + 1})" disabled={!row.made} bind:value={row.at}>
          <option value="">at whom you pick</option>
          {#if !isAttack}<option value={FOES}>at every foe</option>{/if}
          {#each others as other (other.id)}<option value={other.id}>at {other.name}</option>{/each}
        </select>
      {/each}
    </div>
  {/if}
  {#each all(({ asks }) => asks) as ask (ask)}
    <label class="check small">
      <input type="checkbox" value={ask} bind:group={rulings.confirmed} />{capital(ask)}
    </label>
  {/each}
  <div class="row wrap">
    {#if attacks}<Edge bind:edge={rulings.edge} />{/if}
    {#if attacks && packTactics}{@render toggle(
        'Pack Tactics',
        'packTactics',
        'An ally is within 5 feet of the target',
      )}{/if}
    {#if any(({ mayThrow }) => mayThrow)}{@render toggle('At range', 'ranged')}{/if}
    {#if any(({ mayUseTwoHands }) => mayUseTwoHands)}{@render toggle('Two hands', 'twoHanded')}{/if}
    {#if any(({ damageTypes }) => damageTypes.length > 0)}
      <select class="small" aria-label="Damage type" bind:value={rulings.damageType}>
        {#each all(({ damageTypes }) => damageTypes) as type (type)}<option value={type}>{capital(type)}</option>{/each}
      </select>
    {/if}
    {#if isArea || open.length === 0}
      <button class="primary" disabled={made.length === 0 || (open.length > 0 && picked.length === 0)}>Use it</button>
    {:else if !attacks}
      <button type="button" class="small" onclick={() => (ticksSeveral = true)}>Several…</button>
    {/if}
  </div>
</form>

<style>
  form {
    max-width: 340px;
  }
  .attacks {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 140px;
    gap: 3px 8px;
    max-height: 190px;
    padding: 6px 3px 3px;
    border-top: 1px solid var(--line);
    overflow: auto;
  }
  .attacks select {
    min-width: 0;
  }
  .wrap {
    gap: 4px;
  }
</style>
