<!-- One search over house rules, conditions, spells and monsters. With a `ref` it shows that entry. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { LIMITS } from '../../../shared/basics'
  import { bookFor } from '../../../shared/books'
  import { REFERENCE_KINDS, type ReferenceKind } from '../../../shared/views/prep'
  import { capital } from '../../../shared/words'
  import Icon from '../../ui/Icon.svelte'
  import { stepOf } from '../../ui/menu'
  import Book from '../bestiary/Book.svelte'
  import { library } from '../bestiary/library.svelte'
  import { attempt, openReference, view, watch } from '../kit'
  import Entry from './Entry.svelte'
  import OpeningPage from './OpeningPage.svelte'

  let { ref }: { ref: string } = $props()

  const id = $props.id()
  let input = $state<HTMLInputElement>()
  let query = $state('')
  let kind = $state<ReferenceKind>()
  let at = $derived((void query, void kind, 0))
  const isOpening = $derived(!query.trim() && !kind)
  const found = watch('reference.search', () => (void library.revision, ref || isOpening ? undefined : { query, kind }))
  const book = $derived(bookFor(view.setup.edition))
  const kinds = $derived(REFERENCE_KINDS.filter((one) => one !== 'item' || book?.hasItems))
  const hits = $derived(found.value?.hits ?? [])

  /** The entries that links have led through, the present one last. */
  let trail = $state.raw<string[]>([])
  $effect(() => {
    const before = untrack(() => trail)
    if (!ref) trail = []
    else trail = before.at(-2) === ref ? before.slice(0, -1) : [...before, ref]
    // A link in play leaves the keyboard where it was.
    if (!ref) input?.focus()
  })

  async function onkeydown(event: KeyboardEvent) {
    const to = stepOf(event, at, hits.length)
    if (to !== undefined) document.getElementById(`${id}-${(at = to)}`)?.scrollIntoView({ block: 'nearest' })
    if (event.key !== 'Enter' || isOpening) return
    // Asked afresh, since a quick typist's Enter comes before the list has caught up.
    const answer = await attempt('reference.search', { query, kind })
    if (answer.ok) openReference(answer.value.hits[at]?.id)
    input?.select()
  }
</script>

<div class="reference">
  <div class="stack tight top">
    <div class="row">
      {#if ref}<button class="icon" aria-label="Back" title="Back" onclick={() => openReference(trail.at(-2))}>
          <Icon name="left" />
        </button>{/if}
      <input
        bind:this={input}
        class="grow"
        role="combobox"
        aria-label="Search the reference"
        aria-controls={id}
        aria-expanded={hits.length > 0}
        aria-activedescendant={hits[at] && `${id}-${at}`}
        autocomplete="off"
        maxlength={LIMITS.name}
        placeholder="A rule, condition, spell, monster or item"
        bind:value={query}
        oninput={() => openReference()}
        {onkeydown}
      />
    </div>
    {#if !ref}
      <div class="row kinds">
        {#each [undefined, ...kinds] as one (one)}
          <button class="small quiet" aria-pressed={kind === one} onclick={() => (kind = one)}>
            {one ? `${capital(one)}s` : 'All'}
          </button>
        {/each}
      </div>
    {/if}
  </div>
  {#if ref}
    {#key ref}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <section class="scroll entry" aria-label="Entry" tabindex="0"><Entry {ref} /></section>
    {/key}
  {:else if isOpening}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <section class="scroll entry" aria-label="GM screen" tabindex="0"><OpeningPage /></section>
  {:else if hits.length > 0}
    <div {id} class="scroll" role="listbox" aria-label="Results" tabindex="-1">
      {#each hits as hit, index (index)}
        <button
          id="{id}-{index}"
          class="list-item"
          role="option"
          tabindex="-1"
          aria-selected={index === at}
          onclick={() => openReference(hit.id)}
        >
          <span class="grow truncate">{hit.title}</span>
          <span class="muted small">{hit.hint}</span>
        </button>
      {/each}
    </div>
    {#if found.value && found.value.total > hits.length}
      <p class="entry muted small">
        The first {hits.length} of {found.value.total.toLocaleString('en')}. Type more to narrow them.
      </p>
    {/if}
  {:else if found.value}
    <div class="entry stack">
      <p class="muted">{query.trim() ? `Nothing matches “${query.trim()}”.` : 'Nothing here yet.'}</p>
      {#if book}<Book id={book.id} offer />{/if}
    </div>
  {/if}
</div>

<style>
  .reference {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .top {
    gap: 8px;
    padding: 12px 14px 8px;
  }
  .kinds {
    gap: 2px;
  }
  .entry {
    padding: 8px 16px 16px;
  }
  .list-item {
    min-height: 30px;
  }
</style>
