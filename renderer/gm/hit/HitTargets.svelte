<!-- Each target, with what the hit would do to it. -->
<script lang="ts">
  import type { Outcome } from '../../../shared/views/gm'
  import { VisibleRows } from '../../ui/visibleRows.svelte'
  import { partyRows, rowsOf, selection } from '../kit'
  import AimSelect from '../kit/AimSelect.svelte'
  import type { Draft } from './draft.svelte'

  let { draft = $bindable(), outcome }: { draft: Draft; outcome: Outcome | undefined } = $props()
  const results = $derived(new Map(outcome?.targets.map(({ id, text }) => [id, text])))
  const visibleRows = new VisibleRows({ count: () => draft.targets.length })
  $effect(() => (void draft.targets, visibleRows.lookSoon()))
</script>

<ul class="scroll" aria-label="Result" {@attach visibleRows.watch}>
  {#each rowsOf(draft.targets) as row (row.id)}
    <li class="row" data-key={row.id}>
      <b class="truncate">{row.name}</b>
      {#if visibleRows.has(row.id)}
        {#if row.segments?.length && draft.mode !== 'temp'}
          <AimSelect {row} />
        {/if}
        <span class="grow">{results.get(row.id) ?? (outcome && draft.rollSaves ? 'Is asked for the save' : '')}</span>
        {#if draft.mode === 'damage'}
          <label class="check small muted">
            <input
              type="checkbox"
              aria-label="{row.name} saved"
              bind:checked={() => draft.saved[row.id] ?? false, (on) => (draft.saved[row.id] = on)}
            />
            Saved
          </label>
        {/if}
      {/if}
    </li>
  {:else}
    <li class="row muted">
      <span class="grow">Click each target in the order, or use the arrow keys.</span>
      <button type="button" class="small" onclick={() => selection.set(partyRows().map(({ id }) => id))}>
        The party
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    max-height: 32vh;
    padding: 0;
    list-style: none;
    --control: 24px;
  }
  li {
    min-height: 28px;
    padding: 2px 3px 2px 0;
    border-bottom: 1px solid var(--line);
  }
  b {
    flex: none;
    min-width: 72px;
    max-width: 150px;
  }
</style>
