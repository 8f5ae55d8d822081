<!-- The creatures that were read. -->
<script lang="ts">
  import { VList } from 'virtua/svelte'
  import type { ImportRow } from '../../../shared/imports'
  import { crLabel, plural } from '../../../shared/words'
  import Icon from '../../ui/Icon.svelte'
  import Choices from './Choices.svelte'
  import Failures from './Failures.svelte'
  import { importing } from './importing.svelte'

  const MARKS = { add: '', skip: 'skip', replace: 'replace', both: 'keep both' }
  const isDuplicate = (row: ImportRow) => row.duplicate !== undefined

  let onlyDoubtful = $state(false)
  const all = $derived(importing.rows.map((row, index) => ({ row, index })))
  const doubtful = $derived(all.filter(({ row }) => row.doubts > 0))
  const duplicates = $derived(all.filter(({ row }) => isDuplicate(row)))
  const forAll = $derived(new Set(duplicates.map(({ index }) => importing.choices[index])))
</script>

<div class="rows">
  <div class="top stack">
    <h2>{plural(all.length, 'creature')} read</h2>
    <Failures />
    {#if doubtful.length > 0 && all.length > 1}
      <label class="check">
        <input type="checkbox" bind:checked={onlyDoubtful} /> Only the {doubtful.length} to check
      </label>
    {/if}
    {#if duplicates.length > 1}
      <div class="stack tight">
        <span class="eyebrow">All {duplicates.length} duplicates</span>
        <Choices
          label="All duplicates"
          duplicate
          value={forAll.size === 1 ? [...forAll][0] : undefined}
          onchoose={(choice) => importing.choose(choice, isDuplicate)}
        />
      </div>
    {/if}
  </div>
  <VList data={onlyDoubtful && doubtful.length > 0 ? doubtful : all} getKey={({ index }) => index}>
    {#snippet children({ row, index })}
      {const choice = $derived(importing.choices[index] ?? row.choice)}
      <button class="list-item" aria-current={index === importing.shown} onclick={() => (importing.shown = index)}>
        <span class={['grow', 'truncate', { muted: choice === 'skip' }]}>{row.name}</span>
        {#if MARKS[choice]}<span class="chip">{MARKS[choice]}</span>{/if}
        {#if row.doubts > 0}<span class="toned" data-tone="warn"><Icon name="warning" label="To check" /></span>{/if}
        <span class="muted small rating">
          {row.character ? 'PC' : crLabel(row.cr)}
        </span>
      </button>
    {/snippet}
  </VList>
</div>

<style>
  .rows {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .top {
    padding: 12px 14px;
    border-bottom: 1px solid var(--line);
  }
  .rating {
    flex: none;
    width: 42px;
    text-align: right;
  }
  .toned {
    display: flex;
  }
</style>
