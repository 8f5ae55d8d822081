<!-- "4 gob" and Enter, or a click on the number wanted. -->
<script lang="ts">
  import { bookFor } from '../../../shared/books'
  import type { BestiaryHit } from '../../../shared/requests/prep'
  import { challengeText } from '../../../shared/words'
  import { stepOf } from '../../ui/menu'
  import Book from '../bestiary/Book.svelte'
  import OtherEdition from '../bestiary/OtherEdition.svelte'
  import { ask, submit, view, watch } from '../kit'
  import { Arrival } from './arrival.svelte'
  import ArrivalFields from './ArrivalFields.svelte'
  import { remember, usualHits } from './usual'

  let { close }: { close: () => void } = $props()

  const SHOWN = 8
  const QUICK = [2, 3, 4, 6]
  let arrival = $state.raw(new Arrival())
  let text = $state('')
  let rolled = $state(false)
  let error = $state('')
  let at = $derived.by(() => (void text, 0))

  const book = $derived(bookFor(view.setup.edition))
  const typed = $derived(/^\s*(?:(\d+)\s+)?(.*)$/.exec(text) ?? [])
  const count = $derived(typed[1] ? Number(typed[1]) : arrival.count)
  const search = $derived({ query: typed[2] ?? '', limit: SHOWN })
  const found = watch('bestiary.search', () => (search.query ? search : undefined))
  let usual = $state.raw<BestiaryHit[]>([])
  void usualHits().then((hits) => (usual = hits))
  const hits = $derived(found.value?.hits ?? usual)

  async function add({ id: block, name }: BestiaryHit, many = count) {
    if (many === undefined) return
    error = await submit({
      type: 'creature.add',
      block,
      ...arrival.fields,
      count: many,
      kind: arrival.ally ? 'ally' : undefined,
      hp: rolled ? 'rolled' : undefined,
    })
    if (error) return
    remember(name)
    close()
  }

  // Asked again, since a quick Enter can come before the list has caught up with the last letter.
  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    const fresh = search.query ? (await ask('bestiary.search', search))?.hits : usual
    const hit = fresh?.[at]
    if (hit) await add(hit)
  }
</script>

<form class="stack" {onsubmit}>
  <input
    data-autofocus
    aria-label="Search the bestiary"
    placeholder="Search the bestiary: 4 goblin"
    bind:value={text}
    onkeydown={(event) => (at = stepOf(event, at, hits.length) ?? at)}
    {@attach (input) => input.focus()}
  />
  <ul aria-label="Found">
    {#each hits as hit, index (hit.id)}
      <li class={['row', { current: index === at }]}>
        <button type="button" class="list-item grow" tabindex="-1" onclick={() => add(hit)}>
          <span class="truncate">
            {#if count && count > 1}<b>{count} ×</b>{/if}
            {hit.name}
          </span>
          <OtherEdition edition={hit.edition} />
          <span class="muted small numbers">{hit.cr === null ? '' : `CR ${challengeText(hit.cr)} · `}{hit.hp} HP</span>
        </button>
        {#each QUICK as many (many)}
          <button
            type="button"
            class="icon small"
            tabindex="-1"
            aria-label="Add {many} {hit.name}"
            onclick={() => add(hit, many)}
          >
            ×{many}
          </button>
        {/each}
      </li>
    {:else}
      {#if found.value}<li class="muted">Nothing of that name. A quick monster needs only hit points.</li>{/if}
    {/each}
  </ul>
  {#if book}<Book id={book.id} offer />{/if}
  <ArrivalFields bind:arrival>
    <label class="check"><input type="checkbox" bind:checked={rolled} /> Roll hit points</label>
  </ArrivalFields>
  {#if error}<p class="error" role="alert">{error}</p>{/if}
  <div>
    <button class="primary" disabled={found.value && !hits.length}>
      Add {count && count > 1 ? `${count} × ` : ''}{hits[at]?.name ?? ''}
    </button>
  </div>
</form>

<style>
  ul {
    height: 224px;
    margin: -4px;
    padding: 0;
    list-style: none;
  }
  li.row {
    gap: 0;
    padding-right: 4px;
    border-radius: 4px;
  }
  .numbers {
    white-space: nowrap;
  }
  li.muted {
    padding: 8px;
  }
  li.row:hover {
    background: var(--hover);
  }
  li.row.current {
    background: var(--picked);
  }
  .list-item {
    width: auto;
    min-height: 28px;
    padding: 0 8px;
    background: none;
  }
</style>
