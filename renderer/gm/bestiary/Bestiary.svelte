<script lang="ts" module>
  import type { BestiaryHit, BestiarySearch } from '../../../shared/requests/prep'

  /** The search is still there when the GM comes back. */
  let search = $state<BestiarySearch>({ query: '' })
</script>

<script lang="ts">
  import { tick, untrack } from 'svelte'
  import { BOOK_IDS, bookFor } from '../../../shared/books'
  import { plural } from '../../../shared/words'
  import Empty from '../../ui/Empty.svelte'
  import Icon from '../../ui/Icon.svelte'
  import { whenIdle } from '../../ui/idle'
  import type { MenuItem } from '../../ui/menu'
  import Menu from '../../ui/Menu.svelte'
  import Popover from '../../ui/Popover.svelte'
  import Screen from '../../ui/Screen.svelte'
  import BlockEditor from '../editor/BlockEditor.svelte'
  import { ask, go, navigation, view } from '../kit'
  import { addToTable } from './adding'
  import Book from './Book.svelte'
  import { editing } from './editing.svelte'
  import { deleteMonsters, exportMonsters } from './library.svelte'
  import Monster from './Monster.svelte'
  import MonsterList from './MonsterList.svelte'

  const book = $derived(bookFor(view.setup.edition))
  let list = $state<MonsterList>()
  let monster = $state<Monster>()
  let chosen = $state<string>()
  let wanted = $derived(navigation.subject)

  $effect(() => {
    const [opened, id] = [list, wanted]
    untrack(() => {
      opened?.focus()
      if (id) void opened?.reveal(id)
    })
  })

  // While the GM types, the list answers each key and the stat block follows.
  let typed = untrack(() => search.query)
  let callOff: (() => void) | undefined
  function onpoint(hit: BestiaryHit | undefined) {
    callOff?.()
    if (typed === search.query) chosen = hit?.id
    else callOff = whenIdle(() => (chosen = hit?.id))
    typed = search.query
  }

  /** Enter after a plain search must not put a monster before the players. */
  async function onpick(hit: BestiaryHit, count?: number) {
    if (count) return addToTable(hit, { count })
    // The stat block may not have followed yet, and the next Enter must add this monster.
    callOff?.()
    chosen = hit.id
    await tick()
    requestAnimationFrame(() => monster?.focus())
  }

  function forAll(total: number, found: BestiarySearch): MenuItem[] {
    const all = (use: (ids: string[]) => unknown) => async () => {
      const ids = await ask('bestiary.ids', found)
      if (ids) use(ids)
    }
    const these = total === 1 ? 'this one' : `these ${total.toLocaleString('en')}`
    return [
      { label: `Export ${these} for Leadscreen…`, icon: 'upload', run: all((ids) => exportMonsters(ids, 'json')) },
      {
        label: `Export ${these} for Homebrewery…`,
        icon: 'upload',
        run: all((ids) => exportMonsters(ids, 'homebrewery')),
      },
      ...(found.own || found.source
        ? [
            {
              label: `Delete ${plural(total, 'monster')}`,
              icon: 'trash' as const,
              danger: true,
              apart: true,
              run: all(deleteMonsters),
            },
          ]
        : []),
    ]
  }
</script>

{#if editing.draft}
  <Screen title={editing.draft.title}>
    {#key editing.draft.start}
      <BlockEditor
        block={editing.draft.block}
        title="Stat block editor"
        onedit={editing.remember}
        onsave={(block) => editing.save(block, (id) => (wanted = id))}
        oncancel={editing.cancel}
      />
    {/key}
  </Screen>
{:else}
  <Screen title="Bestiary">
    {#snippet tools()}
      <Popover label="Books" icon="book">
        <div class="stack books">
          {#each BOOK_IDS as id (id)}<Book {id} />{/each}
        </div>
      </Popover>
      <button onclick={() => go('import')}><Icon name="download" size={15} />Import</button>
      <button onclick={() => editing.create()}><Icon name="add" size={15} />New monster</button>
    {/snippet}
    <div class="page">
      {#if book}<div class="offer"><Book id={book.id} offer /></div>{/if}
      <div class="split" style:--list-width="340px">
        <MonsterList bind:this={list} bind:search placeholder="Search, or add “4 goblin”" {onpoint} {onpick}>
          {#snippet tools(total, found)}
            <Menu
              label="More for all that are listed"
              class="icon small"
              disabled={total === 0}
              items={forAll(total, found)}
            />
          {/snippet}
        </MonsterList>
        {#if chosen}
          <Monster bind:this={monster} id={chosen} />
        {:else if search.query || search.own}
          <Empty
            icon="beast"
            title="Not in the bestiary yet"
            text="Your own monsters serve every campaign. Write one, or import it from a file or pasted text."
          >
            <button class="primary" onclick={() => editing.create(search.query.trim())}>Write it</button>
            <button onclick={() => go('import')}>Import monsters</button>
          </Empty>
        {/if}
      </div>
    </div>
  </Screen>
{/if}

<style>
  .page {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .split {
    grid-row: 2;
  }
  .offer:has(:global(.book)) {
    padding: 8px;
    border-bottom: 1px solid var(--line);
  }
  .books {
    width: 420px;
    gap: 18px;
  }
</style>
