<!-- One search over conditions, spells and recent tags. -->
<script lang="ts">
  import type { Command } from '../../../shared/commands'
  import { EXHAUSTION } from '../../../shared/conditions'
  import { editionOf } from '../../../shared/editions'
  import { capital, listed, readLasting } from '../../../shared/words'
  import Icon from '../../ui/Icon.svelte'
  import { drafts, rowsOf, run, targets, view, watch } from '../kit'
  import CommandForm from '../kit/CommandForm.svelte'
  import { whoText } from '../kit/words'
  import CastFields from '../spells/CastFields.svelte'
  import { purposeOf, usualRoles } from '../spells/roles'
  import { spellMeant, spellsMatching } from '../spells/search'
  import { readStatus, statusCommand, withRecentTag, type RecentTag, type StatusDraft } from './status'
  import StatusFields from './StatusFields.svelte'

  let { close }: { close: () => void } = $props()

  const creatures = targets()
  const acting = view.rows.get(view.turn.active ?? '')?.id
  let draft = $state<StatusDraft>({
    name: '',
    lasts: '',
    edge: '',
    turnOf: acting ?? creatures[0] ?? '',
    saveEdge: 'end',
    heldBy: '',
    changes: [],
  })
  let lasts = $state<HTMLInputElement>()
  let search = $state<HTMLInputElement>()
  let unfolded = $state(false)
  /** The text that the GM has said is a tag, although a spell has that name. */
  let asTag = $state<string>()
  let casting = $state<Command[]>()

  const RECENT = 'recent tags'
  const MOST_SPELLS = 12
  const recent = drafts.campaign.read<RecentTag[]>(RECENT) ?? []
  const list = watch('spell.list', () => ({}))

  const conditions = $derived(view.setup.conditions.map(({ name }) => name))
  const { name, isCondition, time, matches } = $derived(readStatus(draft.name, conditions))
  const spells = $derived(list.value?.spells ?? [])
  const spell = $derived(asTag === draft.name ? undefined : spellMeant(draft.name, spells, isCondition))
  const purpose = $derived(purposeOf(spell))
  const usual = $derived(usualRoles(purpose, creatures, acting))
  let caster = $derived(usual.caster)
  let ticked = $derived(usual.ticked)
  const typed = $derived(draft.name.trim().toLowerCase())
  const command = $derived(statusCommand({ ...draft, lasts: draft.lasts || time }, name, creatures))
  const hasLevels = $derived(name === EXHAUSTION)
  const lastsError = $derived.by(() => {
    if (hasLevels) return command ? '' : 'From 0 to 6'
    return readLasting(draft.lasts || time) ? '' : 'Such as 3r, 10m or 2h'
  })
  const commands = $derived(spell ? casting : command && [command])
  const verb = $derived.by(() => {
    if (spell) return `Cast ${spell.name}`
    if (hasLevels) return draft.lasts || time ? 'Set Exhaustion' : 'Add a level of Exhaustion'
    return name && !isCondition ? `Add the tag “${name}”` : `Add ${capital(name)}`.trim()
  })

  function choose(chosen: string) {
    draft.name = `${capital(chosen)} ${time}`.trim()
    lasts?.focus()
  }

  function chooseSpell(chosen: string) {
    asTag = undefined
    draft.name = chosen
    search?.focus()
  }

  function chooseTag(tag: RecentTag) {
    Object.assign(draft, structuredClone(tag))
    asTag = tag.name
    unfolded ||= tag.changes.length > 0
    lasts?.focus()
  }

  function done() {
    const isTag = !spell && !isCondition
    const { changes, secret } = $state.snapshot(draft)
    if (isTag)
      drafts.campaign.keep(RECENT, withRecentTag(recent, { name, lasts: draft.lasts || time, changes, secret }))
    close()
  }
</script>

<CommandForm
  title={spell?.name ?? `Condition or spell for ${whoText(rowsOf(creatures))}`}
  {verb}
  {commands}
  {done}
  warn
  unfinished={!!spell && ticked.length === 0}
  width={480}
>
  <div class="row fields">
    <label class="field grow">
      Condition, spell, or a tag of your own <input
        bind:this={search}
        bind:value={draft.name}
        maxlength="120"
        placeholder="poisoned 3, or bless"
      />
    </label>
    {#if !spell}<label class="field lasts">
        {hasLevels ? 'Level' : 'Lasts'}
        <input
          bind:this={lasts}
          bind:value={draft.lasts}
          placeholder={time || (hasLevels ? 'one more' : '3r, 10m, 2h')}
          aria-invalid={!!lastsError}
        />
        {#if lastsError}<span class="error" role="alert">{lastsError}</span>{/if}
      </label>{/if}
  </div>
  {#if spell}
    {#key spell.name}<CastFields
        {spell}
        monsters={list.value?.monsters ?? []}
        bind:caster
        bind:ticked
        bind:commands={casting}
      />{/key}
  {:else}
    <div class="conditions">
      {#each typed ? matches : conditions as one (one)}
        <button type="button" class="small" tabindex="-1" aria-pressed={one === name} onclick={() => choose(one)}>
          {capital(one)}
        </button>
      {/each}
      {#each recent.filter((tag) => tag.name.toLowerCase().includes(typed)) as tag (tag.name)}
        <button type="button" class="small" title="A recent tag" onclick={() => chooseTag(tag)}>
          <Icon name="tag" size={12} />{tag.name}
        </button>
      {/each}
      {#each spellsMatching(draft.name, spells).slice(0, MOST_SPELLS) as one (one.name)}
        <button type="button" class="small" title={one.about} onclick={() => chooseSpell(one.name)}>
          <i>{one.name}</i>
        </button>
      {/each}
    </div>
    {#if isCondition && !name}<p class="muted small">That could be {listed(matches, 'or')}.</p>{/if}
    {#if !hasLevels}
      <details bind:open={unfolded}>
        <summary class="small">How it ends, and what it does</summary>
        {#if unfolded}<div class="stack"><StatusFields bind:draft /></div>{/if}
      </details>
    {/if}
  {/if}
  {#snippet extra()}
    {#if spell}<button type="button" class="link small" onclick={() => (asTag = draft.name)}>
        Make it a tag instead
      </button>{:else}
      <label class="check small grow">
        <input
          type="checkbox"
          bind:checked={() => !(draft.secret ?? (!!name && !isCondition)), (seen) => (draft.secret = !seen)}
        /> Players see it
      </label>
      <label class="row small muted">
        Exhaustion
        <select
          value={view.focus?.exhaustion}
          onchange={(event) => run({ type: 'exhaustion.set', creatures, level: Number(event.currentTarget.value) })}
        >
          {#each editionOf(view.setup.edition).exhaustionLevels as label, level (level)}
            <option value={level}>{label}</option>
          {/each}
        </select>
      </label>
    {/if}
  {/snippet}
</CommandForm>

<style>
  .lasts {
    width: 120px;
  }
  .conditions {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    max-height: 136px;
    overflow: auto;
  }
  .conditions button {
    font-weight: 450;
  }
  details > div {
    padding-top: 8px;
  }
</style>
