<!-- Those at the table who are not on the map. Each is dragged there, or clicked and then placed. -->
<script lang="ts" module>
  import { groupBy } from '../../../../shared/collections'
  import { isOut, type Row } from '../../../../shared/views/gm'
  import { run, tableRows } from '../../kit'
  import { viewing } from '../viewing.svelte'

  export const offTheMap = (): Row[] =>
    tableRows().filter((row) => !viewing.tokens.has(row.id) && !row.absent && !isOut(row))
</script>

<script lang="ts">
  let { rows }: { rows: Row[] } = $props()

  const MOST = 4
  const kindsOf = (some: Row[]) =>
    [...groupBy(some, ({ family }) => family)].map(([family, rows]) => ({
      what: rows.length > 1 ? `${family} ×${rows.length}` : rows[0].name,
      rows,
    }))

  const lots = $derived.by(() => {
    const [party, others] = [rows.filter(({ kind }) => kind === 'pc'), rows.filter(({ kind }) => kind !== 'pc')]
    const kinds = kindsOf(others)
    return [
      ...(party.length > 1 ? [{ what: 'The party', rows: party }] : kindsOf(party)),
      ...kinds.slice(0, MOST),
      ...(kinds.length > 1 ? [{ what: `All ${others.length} others`, rows: others }] : []),
    ]
  })

  function take({ what, rows }: (typeof lots)[number]) {
    const creatures = rows.map(({ id }) => id)
    viewing.putting = { what, put: (at) => run({ type: 'map.put', creatures, at }) }
  }
</script>

<span class="muted">Put on the map</span>
<div class="row wrap">
  {#each lots as lot, index (index)}
    <button class="small" onpointerdown={() => take(lot)} onclick={() => take(lot)}>
      <span class="truncate">{lot.what}</span>
    </button>
  {/each}
</div>

<style>
  div.row {
    gap: 4px;
  }
  button {
    max-width: 140px;
    cursor: grab;
  }
</style>
