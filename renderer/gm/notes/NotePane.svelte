<!-- The open note: its title, its text, and what links to it. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import Icon from '../../ui/Icon.svelte'
  import Popover from '../../ui/Popover.svelte'
  import Tabs from '../../ui/Tabs.svelte'
  import { run, toast, view, watch } from '../kit'
  import NoteEditor from './NoteEditor.svelte'
  import PageDetails from './PageDetails.svelte'
  import PageTitle from './PageTitle.svelte'
  import { reading } from './reading.svelte'

  const READERS = [
    { id: 'session', label: 'My notes' },
    { id: 'recap', label: 'Recap for players' },
  ] as const
  const BYSTANDER = 'srd:commoner'
  const MOST_BACKLINKS = 100

  /** `shown` is the key of the note that it shows. */
  let { tools, shown = $bindable() }: { tools?: Snippet; shown?: string } = $props()

  const asked = watch('notes.view', () => (void view.revision, { key: reading.key }))
  const note = $derived(asked.value)
  const key = $derived(note?.key)
  let reader = $derived<'session' | 'recap'>((void key, 'session'))
  const passage = $derived(reading.inPlay?.passage)
  let editor = $state<NoteEditor>()

  $effect(() => void (shown = key))

  async function putAtTable(name: string) {
    if (await run({ type: 'creature.add', block: BYSTANDER, name }))
      toast(`${name} is at the table, with a commoner’s numbers.`)
  }
  const turn = (page: number) => run({ type: 'handout.turn', page })
</script>

<article aria-label="Open note">
  {#if note}
    {const { subject, page, title, backlinks } = $derived(note)}
    <header class="row">
      {#if reading.trail.length}
        <button class="icon" aria-label="Back" title="Back" onclick={() => reading.back()}><Icon name="left" /></button>
      {/if}
      {#if subject.on === 'page'}
        {#key key}<PageTitle page={subject.page} {title} done={() => editor?.focus()} />{/key}
      {:else}
        <h2 class="truncate">{title}</h2>
        {#if subject.on === 'session'}
          <div class="readers"><Tabs label="Whom it is for" tabs={READERS} bind:value={reader} /></div>
        {/if}
        <span class="grow"></span>
      {/if}
      {#if page?.person}
        <button class="small" data-once onclick={() => putAtTable(title)}>Put at the table</button>
      {/if}
      {@render tools?.()}
      <button class="icon" aria-label="Add a picture" title="Add a picture" onclick={() => editor?.addPicture()}>
        <Icon name="image" size={15} />
      </button>
      {#if page && subject.on === 'page'}
        <Popover label="Folder, other names, delete" icon="more" class="icon">
          {#snippet children(close)}{#key key}<PageDetails id={subject.page} {page} {close} />{/key}{/snippet}
        </Popover>
      {/if}
    </header>
    {#if reader === 'recap'}<p class="notice small">This goes in the players’ summary.</p>{/if}
    {#key `${key} ${reader}`}
      <NoteEditor
        bind:this={editor}
        subject={subject.on === 'session' ? { ...subject, on: reader } : subject}
        folder={page?.folder}
      />
    {/key}
    {#if passage}
      <div class="row notice small" role="status">
        <span class="grow">
          Players see your passage{#if passage.pages > 1}, page {passage.page} of {passage.pages}{/if}.
        </span>
        {#if passage.page > 1}<button class="small" onclick={() => turn(passage.page - 1)}>Previous page</button>{/if}
        {#if passage.page < passage.pages}
          <button class="small" onclick={() => turn(passage.page + 1)}>Next page</button>
        {/if}
        <button class="small" onclick={() => run({ type: 'display.scene', scene: 'follow' })}>Put away</button>
      </div>
    {/if}
    {#if backlinks.length}
      <nav class="row wrap small" aria-label="Linked from">
        <span class="muted">Linked from</span>
        {#each backlinks.slice(0, MOST_BACKLINKS) as from (from.key)}
          <button class="link" onclick={() => reading.open(from.key)}>{from.title}</button>
        {/each}
        {#if backlinks.length > MOST_BACKLINKS}<span class="muted">
            and {backlinks.length - MOST_BACKLINKS} more
          </span>{/if}
      </nav>
    {/if}
  {/if}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    min-width: 0;
    overflow: hidden;
    container-type: inline-size;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--surface);
  }
  article:has(:global(.cm-focused)) {
    border-color: var(--focus);
  }
  header.row {
    flex: none;
    flex-wrap: wrap;
    gap: 0 4px;
    min-height: 40px;
    padding: 4px 6px 4px 14px;
    border-bottom: 1px solid var(--line);
  }
  header > .icon:first-child {
    margin-left: -8px;
  }
  h2 {
    max-width: calc(100% - 150px);
    margin-right: 10px;
  }
  @container (width < 520px) {
    .readers {
      flex-basis: 100%;
      order: 1;
      margin-bottom: -4px;
    }
  }
  .notice {
    border-radius: 0;
  }
  nav.row {
    flex: none;
    gap: 2px 12px;
    max-height: 64px;
    padding: 6px 14px;
    overflow: auto;
    border-top: 1px solid var(--line);
  }
</style>
