<script lang="ts">
  import { untrack } from 'svelte'
  import { Virtualizer } from 'virtua/svelte'
  import { LIMITS } from '../../../shared/basics'
  import { plural } from '../../../shared/words'
  import Icon from '../../ui/Icon.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { ask, drafts, navigation, toast, view, watch } from '../kit'
  import NewPerson from './NewPerson.svelte'
  import NotePane from './NotePane.svelte'
  import { createPage, reading } from './reading.svelte'

  let query = $state('')
  let shown = $state<string>()
  let busy = $state(false)
  let problems = $state.raw<string[]>([])

  const list = watch('notes.list', () => (void view.revision, void drafts.typed, { query }))
  const notes = $derived(list.value ?? [])

  $effect.pre(() => {
    const { subject } = navigation
    if (subject) untrack(() => reading.open(subject))
  })

  async function importFolder() {
    busy = true
    const done = await ask('notes.import', {})
    busy = false
    if (!done) return
    problems = done.problems
    const known = done.known ? ` ${plural(done.known, 'page was', 'pages were')} here already.` : ''
    toast(
      `Imported ${plural(done.pages, 'page')} and ${plural(done.pictures, 'picture')}, as one step to undo.${known}`,
    )
  }

  async function exportFolder() {
    busy = true
    const done = await ask('notes.export', {})
    busy = false
    if (done) toast(`Exported ${plural(done.notes, 'note')} to ${done.folder}.`)
  }
</script>

<Screen title="Notes">
  {#snippet tools()}
    <button class="quiet" disabled={busy} onclick={importFolder}>
      <Icon name="download" size={15} />Import a folder…
    </button>
    <button class="quiet" disabled={busy} onclick={exportFolder}><Icon name="upload" size={15} />Export…</button>
    <NewPerson />
    <button class="primary" data-once onclick={() => ((query = ''), createPage({ title: 'New page' }, true))}>
      <Icon name="add" size={15} />New page
    </button>
  {/snippet}
  <div class="split" style:--list-width="280px">
    <nav aria-label="All notes">
      <input
        type="search"
        aria-label="Search notes"
        placeholder="Search all notes"
        maxlength={LIMITS.name}
        bind:value={query}
      />
      {#if list.value?.length === 0}<p class="muted">No note has all of those words.</p>{/if}
      <Virtualizer data={notes} getKey={({ key }) => key} itemSize={36}>
        {#snippet children(note, index)}
          {#if note.group !== notes[index - 1]?.group}<h2 class="eyebrow truncate">{note.group}</h2>{/if}
          <button class="list-item" aria-current={note.key === shown} onclick={() => reading.open(note.key)}>
            <span class="truncate">{note.title}</span>
            {#if note.excerpt}<span class="truncate muted small">{note.excerpt}</span>{/if}
          </button>
        {/snippet}
      </Virtualizer>
    </nav>
    <div class="open stack pad">
      {#if problems.length}
        <div class="notice row" role="alert">
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
          <ul class="grow scroll" tabindex="0" aria-label="Not imported">
            {#each problems as problem, index (index)}<li>{problem}</li>{/each}
          </ul>
          <button class="small" onclick={() => (problems = [])}>Dismiss</button>
        </div>
      {/if}
      <NotePane bind:shown />
    </div>
  </div>
</Screen>

<style>
  input {
    width: calc(100% - 28px);
    margin: 12px 14px 0;
  }
  nav :is(h2, p) {
    padding: 14px 14px 4px;
  }
  .list-item {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    min-height: 30px;
  }
  .open > :global(article) {
    flex: 1;
  }
  ul {
    max-height: 110px;
    padding: 0;
    list-style: none;
  }
</style>
