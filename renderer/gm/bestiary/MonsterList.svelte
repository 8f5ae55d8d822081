<!-- The bestiary's search, filters and results. Only the rows in sight are asked for and drawn. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import { EDITION_NAMES, LIMITS } from '../../../shared/basics'
  import type { BestiaryHit, BestiarySearch } from '../../../shared/requests/prep'
  import { capital, crLabel } from '../../../shared/words'
  import Icon from '../../ui/Icon.svelte'
  import { attempt, view, watch } from '../kit'
  import Filters from './Filters.svelte'
  import { library } from './library.svelte'

  interface Props {
    search: BestiarySearch
    placeholder: string
    /** The row that the keyboard is on. */
    onpoint?: (hit: BestiaryHit | undefined) => void
    /** Enter. With `clickPicks`, a click too. */
    onpick: (hit: BestiaryHit, count: number | undefined) => void
    clickPicks?: boolean
    /** Beside the number of results. */
    tools?: Snippet<[total: number, search: BestiarySearch]>
  }
  let { search = $bindable(), placeholder, onpoint, onpick, clickPicks = false, tools }: Props = $props()

  const ROW = 42
  /** Rows are asked for in steps of this many, with a step to spare on each side. */
  const STEP = 6
  const id = $props.id()

  let box = $state<HTMLElement>()
  let input = $state<HTMLInputElement>()
  let height = $state(0)

  /** "4 goblin" looks for goblins, and picks four. */
  const typed = $derived(/^\s*(?:([1-9]\d{0,2})\s*[x×]?\s+)?(.*)/.exec(search.query) ?? [])
  const count = $derived(typed[1] ? Number(typed[1]) : undefined)
  const asking = $derived({ ...search, query: typed[2] ?? '' })
  let top = $derived((void asking, 0))
  let at = $derived((void asking, 0))
  const offset = $derived(Math.max(0, Math.floor(top / ROW / STEP) - 1) * STEP)
  const limit = $derived(Math.ceil(height / ROW) + (offset ? 3 : 2) * STEP)
  const found = watch('bestiary.search', () => (void library.revision, { ...asking, offset, limit }))
  const { hits, total, offset: first } = $derived(found.value ?? { hits: [], total: 0, offset: 0 })
  const pointed = $derived(hits[Math.min(at, total - 1) - first])
  const filtered = $derived(
    Object.entries(search).some(([key, value]) => key !== 'sort' && value !== undefined && value !== ''),
  )

  // The box can scroll only once it has its rows.
  $effect(() => {
    if (box && total > 0 && box.scrollTop !== top) box.scrollTop = top
  })
  $effect(() => {
    const hit = pointed
    if (hit || (found.value && total === 0)) untrack(() => onpoint?.(hit))
  })

  export const focus = (): void => input?.select()

  /** Scrolls to a monster, dropping the search if that hides it. */
  export async function reveal(monster: string): Promise<void> {
    const ids = await attempt('bestiary.ids', asking)
    const place = ids.ok ? ids.value.indexOf(monster) : -1
    if (place >= 0) return point(place)
    if (!filtered) return
    search = { query: '' }
    await reveal(monster)
  }

  const captionOf = ({ size, type, own, source, edition }: BestiaryHit) =>
    [
      `${capital(size)} ${type}`,
      edition !== view.setup.edition && EDITION_NAMES[edition],
      own && (source || 'your own'),
    ]
      .filter(Boolean)
      .join(' · ')

  function point(place: number) {
    at = place
    if (at * ROW < top || (at + 1) * ROW > top + height) top = Math.max(0, Math.round(at * ROW - height / 2))
  }

  async function onkeydown(event: KeyboardEvent) {
    const by = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 }[event.key]
    if (by === undefined && event.key !== 'Enter') return
    event.preventDefault()
    if (by) return point(Math.max(0, Math.min(total - 1, at + by)))
    // Asked afresh, since a quick typist's Enter comes before the list has caught up.
    const many = count
    const answer = await attempt('bestiary.search', { ...asking, offset: at, limit: 1 })
    focus()
    if (answer.ok && answer.value.hits[0]) onpick(answer.value.hits[0], many)
  }

  function onclick(hit: BestiaryHit, place: number) {
    at = place
    input?.focus()
    if (clickPicks) onpick(hit, count)
  }
</script>

<div class="monsters">
  <div class="stack tight top">
    <input
      bind:this={input}
      role="combobox"
      aria-label="Search monsters"
      aria-controls={id}
      aria-expanded={total > 0}
      aria-activedescendant={pointed && `${id}-${Math.min(at, total - 1)}`}
      autocomplete="off"
      maxlength={LIMITS.name}
      {placeholder}
      bind:value={search.query}
      {onkeydown}
    />
    <Filters bind:search />
    <div class="row count">
      <span class="muted small" role="status">{total.toLocaleString('en')} {total === 1 ? 'monster' : 'monsters'}</span>
      {#if filtered}<button class="link small muted" onclick={() => (search = { query: '' })}>Show all</button>{/if}
      <span class="grow"></span>
      {@render tools?.(total, asking)}
    </div>
  </div>
  {#if found.value && total === 0}<p class="pad muted">No monster matches.</p>{/if}
  <div
    {id}
    class="scroll"
    role="listbox"
    aria-label="Monsters"
    tabindex="-1"
    hidden={found.value && total === 0}
    bind:this={box}
    bind:clientHeight={height}
    onscroll={() => (top = box?.scrollTop ?? 0)}
  >
    <div style:height="{total * ROW}px" style:padding-top="{first * ROW}px">
      {#each hits as hit, index (index)}
        {const place = $derived(first + index)}
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the search field has the keys) -->
        <div
          id="{id}-{place}"
          class="list-item"
          role="option"
          aria-selected={hit === pointed}
          aria-setsize={total}
          aria-posinset={place + 1}
          style:height="{ROW}px"
          onclick={() => onclick(hit, place)}
        >
          <span class="grow">
            <span class="truncate name">{hit.name}</span>
            <span class="truncate muted small">
              {captionOf(hit)}
            </span>
          </span>
          <span class="muted small">
            {hit.character ? 'Character' : crLabel(hit.cr)}
          </span>
          {#if clickPicks}<Icon name="add" size={14} />{/if}
        </div>
      {/each}
    </div>
  </div>
</div>

<style>
  .monsters {
    display: flex;
    flex-direction: column;
    height: 100%;
    min-height: 0;
  }
  .top {
    padding: 12px 14px 4px;
    border-bottom: 1px solid var(--line);
  }
  .count {
    min-height: 24px;
  }
  .scroll {
    flex: 1;
    contain: strict;
    overflow-anchor: none;
  }
  .list-item {
    align-items: center;
    padding-block: 0;
    line-height: 1.3;
    cursor: pointer;
    user-select: none;
  }
  .truncate {
    display: block;
  }
  .name {
    font-weight: 520;
  }
</style>
