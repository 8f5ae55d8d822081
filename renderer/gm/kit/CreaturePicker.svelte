<script lang="ts">
  import type { Id } from '../../../shared/basics'
  import { isInPlay, type Row } from '../../../shared/views/gm'
  import { partyRows, tableRows } from './view.svelte'

  interface Props {
    label: string
    value: Id[]
    /** By default it offers everyone at the table who is still in play. */
    from?: Row[]
    except?: Id
  }
  let { label, value = $bindable(), from, except }: Props = $props()

  const partyFirst = (a: Row, b: Row) => Number(a.kind === 'monster') - Number(b.kind === 'monster')
  const rows = $derived(
    from ??
      tableRows()
        .filter((row) => row.id !== except && (isInPlay(row) || value.includes(row.id)))
        .sort(partyFirst),
  )
  const party = $derived(partyRows().flatMap(({ id }) => (id === except ? [] : id)))
  const toggle = (id: Id) => (value = value.includes(id) ? value.filter((other) => other !== id) : [...value, id])
  let list = $state<HTMLElement>()

  /** In the list, Enter sends the form. On the button it would only press that again. */
  function tick(ids: Id[]) {
    value = ids
    list?.querySelector('input')?.focus()
  }
</script>

<fieldset>
  <legend>
    {label}
    {#if !from && party.length > 1}· <button type="button" class="link" onclick={() => tick(party)}>
        the party
      </button>{/if}
    {#if value.length > 1}· <button type="button" class="link" onclick={() => tick([])}>nobody</button>{/if}
  </legend>
  <div bind:this={list}>
    {#each rows as row (row.id)}
      <label class="check" title={row.name}>
        <input type="checkbox" checked={value.includes(row.id)} onchange={() => toggle(row.id)} />
        <span class="truncate">{row.name}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(112px, 1fr));
    gap: 0 8px;
    min-width: 240px;
    max-height: 150px;
    padding: 0 3px;
    overflow: auto;
  }
</style>
