<!-- The entries of one kind, and the chosen one's form. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { idOf, SINGULAR, systemOf, type Kind } from '../../../shared/homebrew/kinds'
  import type { Shelves } from '../../../shared/requests/homebrew'
  import { capital } from '../../../shared/words'
  import Empty from '../../ui/Empty.svelte'
  import Icon from '../../ui/Icon.svelte'
  import { view } from '../kit'
  import { ENTRIES } from './blanks'
  import { desk, isChanged, NEW, type Entry } from './desk.svelte'
  import Editor from './Editor.svelte'

  let { kind, shelves }: { kind: Kind; shelves: Shelves } = $props()

  const draftOf = (id: string) => desk.drafts[`${kind} ${id}`]
  const isOff = (id: string) =>
    kind === 'tracks' && view.setup.systems.some((one) => one.id === systemOf(id) && !one.on)

  const items = $derived.by(() => {
    const own: Entry[] = shelves[kind]
    const given = kind === 'tables' ? shelves.given : []
    const fresh = draftOf(NEW)
    return [
      ...(fresh ? [{ id: NEW, entry: fresh.entry, from: '' }] : []),
      ...own
        .filter((entry) => !given.some(({ table }) => table.id === idOf(entry)))
        .map((entry) => ({ id: idOf(entry), entry, from: '' }))
        .sort((a, b) => a.entry.name.localeCompare(b.entry.name)),
      ...given.map(({ table, system }) => ({
        id: table.id,
        entry: own.find((one) => idOf(one) === table.id) ?? table,
        from: system,
      })),
    ]
  })
  const chosen = $derived(items.find(({ id }) => id === desk.chosen[kind]) ?? items[0])
  const draft = $derived(chosen && draftOf(chosen.id))

  // A form with no changes of its own follows what is saved, through an undo too.
  $effect.pre(() => {
    if (!chosen || chosen.id === NEW) return
    const base = JSON.stringify(chosen.entry)
    if (draft && (draft.base === base || untrack(() => isChanged(draft)))) return
    desk.drafts[`${kind} ${chosen.id}`] = { entry: JSON.parse(base) as Entry, base }
  })
</script>

{#if chosen}
  <div class="split">
    <nav aria-label={capital(kind)}>
      {#each items as { id, entry, from }, index (id)}
        {#if from && from !== items[index - 1]?.from}<h2 class="eyebrow">{from}</h2>{/if}
        <button class="list-item" aria-current={id === chosen.id} onclick={() => (desk.chosen[kind] = id)}>
          <span class="grow truncate">{capital(entry.name) || `New ${SINGULAR[kind]}`}</span>
          {#if isChanged(draftOf(id))}<span class="chip" data-tone="warn">unsaved</span>
          {:else if isOff(id)}<span class="chip">off</span>{/if}
        </button>
      {/each}
    </nav>
    {#if draft}{#key chosen.id}<Editor {kind} id={chosen.id} {draft} {shelves} />{/key}{/if}
  </div>
{:else}
  <Empty icon="flask" title="No {kind} of your own yet" text={ENTRIES[kind].about}>
    <button class="primary" onclick={() => desk.write(kind)}><Icon name="add" />Make a {SINGULAR[kind]}</button>
    {#if kind === 'tracks'}<button onclick={() => (desk.tab = 'packs')}>Start from a pack</button>{/if}
  </Empty>
{/if}

<style>
  .split {
    --list-width: min(210px, 19vw);
  }
  h2 {
    padding: 14px 14px 4px;
  }
</style>
