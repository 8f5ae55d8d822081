<!-- The lines of the order, which can be dragged. -->
<script lang="ts">
  import { LAIR, type Id } from '../../../shared/basics'
  import Icon from '../../ui/Icon.svelte'
  import { run, selection, view } from '../kit'
  import CreatureLine from './CreatureLine.svelte'
  import GroupLine from './GroupLine.svelte'
  import Line from './Line.svelte'
  import { idsOf, order } from './picking.svelte'
  import StandIn from './StandIn.svelte'

  let drop = $state.raw<{ before: Id | null; y: number }>()

  const lineOf = (event: Event) => (event.target as Element).closest<HTMLElement>('[data-line]')

  function ondragstart(event: DragEvent) {
    const ids = idsOf(lineOf(event))
    order.dragged = ids.every((id) => selection.has(id)) ? order.ids.filter((id) => selection.has(id)) : ids
  }

  function ondragover(event: DragEvent) {
    const line = lineOf(event)
    if (!line || !order.dragged.length) return
    event.preventDefault()
    const { top, height } = line.getBoundingClientRect()
    const below = event.clientY > top + height / 2
    drop = {
      before: idsOf(below ? line.nextElementSibling : line)[0] ?? null,
      y: line.offsetTop + (below ? height : 0),
    }
  }

  function ondrop() {
    if (drop && !order.dragged.includes(drop.before ?? ''))
      void run({ type: 'order.move', creatures: order.dragged, before: drop.before })
  }

  function ondragend() {
    order.dragged = []
    drop = undefined
  }
</script>

<div>
  <ol aria-label="Order" {ondragstart} {ondragover} {ondrop} {ondragend} {@attach order.visibleRows.watch}>
    {#each order.layout.entries as entry (entry.key)}
      {const row = $derived(view.rows.get(entry.key))}
      {#if !order.visibleRows.has(entry.key)}
        <StandIn {entry} />
      {:else if entry.ids.length > 1}
        <GroupLine {entry} />
      {:else if row}
        <CreatureLine {row} initiative={entry.initiative} />
      {:else if entry.key === LAIR}
        <Line ids={entry.ids} name="Lair" creature={LAIR} initiative={entry.initiative}>
          <span class="name muted"><Icon name="lair" size={14} /> Lair</span>
        </Line>
      {/if}
    {/each}
  </ol>
  {#if drop}<hr style:top="{drop.y - 1}px" />{/if}
</div>

<style>
  div {
    position: relative;
  }
  ol {
    padding: 0;
    list-style: none;
  }
  hr {
    position: absolute;
    margin: 0;
    border-top: 2px solid var(--focus);
    pointer-events: none;
  }
</style>
