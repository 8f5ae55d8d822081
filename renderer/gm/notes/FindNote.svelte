<!-- Opens another note without leaving Play. -->
<script lang="ts">
  import { LIMITS } from '../../../shared/basics'
  import { stepOf } from '../../ui/menu'
  import { ask, watch } from '../kit'
  import { createPage, reading } from './reading.svelte'

  const MOST = 9

  let { close }: { close: () => void } = $props()

  const id = $props.id()
  let query = $state('')
  let at = $derived((void query, 0))
  const list = watch('notes.list', () => ({ query }))
  const notes = $derived(list.value?.slice(0, MOST) ?? [])
  const title = $derived(query.trim())

  function choose(key: string | undefined) {
    if (key) reading.open(key)
    else void createPage({ title: title || 'New page' }, !title)
    close()
  }

  async function onkeydown(event: KeyboardEvent) {
    at = stepOf(event, at, notes.length + 1) ?? at
    if (event.key !== 'Enter') return
    event.preventDefault()
    // Asked afresh, since a quick typist's Enter comes before the list has caught up.
    const found = await ask('notes.list', { query })
    if (found) choose(found.slice(0, MOST)[at]?.key)
  }
</script>

<div class="stack tight">
  <input
    role="combobox"
    aria-label="Find a note"
    aria-controls={id}
    aria-expanded="true"
    aria-activedescendant="{id}-{at}"
    placeholder="A title, or words in it"
    maxlength={LIMITS.name}
    bind:value={query}
    {onkeydown}
  />
  <div {id} role="listbox" aria-label="Notes found">
    {#each [...notes, undefined] as note, index (note?.key)}
      <button
        id="{id}-{index}"
        class="list-item"
        role="option"
        tabindex="-1"
        aria-selected={index === at}
        onclick={() => choose(note?.key)}
      >
        <span class="grow truncate">{note?.title ?? `New page${title && ` “${title}”`}`}</span>
        <span class="truncate muted small">{note?.group}</span>
      </button>
    {/each}
  </div>
</div>

<style>
  .stack {
    width: 320px;
  }
  .list-item {
    min-height: 28px;
    padding: 0 8px;
  }
</style>
