<script lang="ts">
  import { Virtualizer } from 'virtua/svelte'
  import { LIMITS } from '../../../shared/basics'
  import type { NoteListed } from '../../../shared/views/notes'
  import Empty from '../../ui/Empty.svelte'
  import Screen from '../../ui/Screen.svelte'
  import Tabs from '../../ui/Tabs.svelte'
  import { drafts, navigation, view, watch } from '../kit'
  import NoteField from './NoteField.svelte'

  const READERS = [
    { id: 'session', label: 'My notes' },
    { id: 'recap', label: 'Recap for players' },
  ] as const

  let query = $state('')
  let chosen = $derived(navigation.subject ?? `session:${view.session}`)
  let reader = $derived<'session' | 'recap'>((void chosen, 'session'))

  const list = watch('notes.list', () => (void view.revision, void drafts.typed, { query }))
  const notes = $derived(list.value ?? [])
  /** The note that the GM has begun on stays open, even once it has lost the words that found it. */
  let begun = $derived<NoteListed | undefined>((void query, undefined))
  const open = $derived(notes.find(({ key }) => key === chosen) ?? begun ?? notes[0])
  const shared = $derived(open?.subject.on === 'session' && reader === 'recap')

  function onfocusin() {
    if (!open) return
    begun = open
    chosen = open.key
  }
</script>

<Screen title="Notes">
  <div class="split" style:--list-width="280px">
    <nav aria-label="All notes">
      <input
        type="search"
        aria-label="Search notes"
        placeholder="Search all notes"
        maxlength={LIMITS.name}
        bind:value={query}
      />
      <Virtualizer data={notes} getKey={({ key }) => key} itemSize={36}>
        {#snippet children(note, index)}
          {#if note.group !== notes[index - 1]?.group}<h2 class="eyebrow">{note.group}</h2>{/if}
          <button class="list-item" aria-current={note === open} onclick={() => (chosen = note.key)}>
            <span class="truncate">{note.title}</span>
            {#if note.excerpt}<span class="truncate muted small">{note.excerpt}</span>{/if}
          </button>
        {/snippet}
      </Virtualizer>
    </nav>
    {#if open}
      <div class="note pad" {onfocusin}>
        <div class="row">
          <h2 class="truncate">{open.title}</h2>
          {#if open.subject.on === 'session'}<Tabs label="Whom it is for" tabs={READERS} bind:value={reader} />{/if}
          <span class="grow"></span>
          <span class={['small', shared ? 'toned' : 'muted']} data-tone="warn">
            {shared ? 'This goes in the players’ summary.' : 'Only you see this.'} Saved as you type.
          </span>
        </div>
        {#key `${open.key} ${reader}`}
          <NoteField
            subject={open.subject.on === 'session' ? { ...open.subject, on: reader } : open.subject}
            label="Note"
            placeholder="Write here, in Markdown."
            preview
          />
        {/key}
      </div>
    {:else if list.value}
      <Empty icon="notes" title="No note has those words" text="The search finds notes that have all of them.">
        <button onclick={() => (query = '')}>Show all notes</button>
      </Empty>
    {/if}
  </div>
</Screen>

<style>
  input {
    width: calc(100% - 28px);
    margin: 12px 14px 0;
  }
  nav h2 {
    padding: 14px 14px 4px;
  }
  .list-item {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    min-height: 30px;
  }
  .note {
    display: grid;
    grid-template: 36px minmax(0, 1fr) / minmax(0, 1fr);
    gap: 10px;
    padding-top: 8px;
  }
  .note > .row {
    gap: 20px;
  }
</style>
