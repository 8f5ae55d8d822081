<script lang="ts">
  import type { Id } from '../../../../shared/basics'
  import { isOut } from '../../../../shared/views/gm'
  import Token from '../../../map/Token.svelte'
  import { selection, view } from '../../kit'
  import { marksOf } from '../../kit/words'

  /** A `ghost` shows where a drag would leave it. */
  let { id, x, y, size, ghost = false }: { id: Id; x: number; y: number; size: number; ghost?: boolean } = $props()

  const SIDES = { pc: 'character', ally: 'ally', monster: 'foe' } as const
  const row = $derived(view.rows.get(id))
</script>

{#if row}
  {const { standing, badges } = $derived(marksOf(row))}
  {const marks = $derived(standing ? [{ label: standing, tone: 'bad' as const }, ...badges] : badges)}
  <Token
    {x}
    {y}
    {size}
    name={row.name}
    side={SIDES[row.kind]}
    portrait={row.portrait}
    health={row.hp / Math.max(1, row.maxHp)}
    {marks}
    acting={!ghost && view.acting.has(id)}
    picked={ghost || selection.has(id)}
    out={isOut(row)}
    faint={row.hidden || row.absent}
    role={ghost ? undefined : 'img'}
    aria-label={ghost ? undefined : `${row.name} at ${x}, ${y}`}
  />
{/if}
