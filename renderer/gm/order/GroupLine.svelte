<!-- Creatures that share an initiative, folded into one line with a tile for each. -->
<script lang="ts">
  import { sumBy } from '../../../shared/collections'
  import type { Row } from '../../../shared/views/gm'
  import type { Badge } from '../../../shared/views/panel'
  import Icon from '../../ui/Icon.svelte'
  import { rowsOf, selection, view } from '../kit'
  import BadgeChip from './BadgeChip.svelte'
  import CreatureLine from './CreatureLine.svelte'
  import type { Entry } from './entries'
  import Line from './Line.svelte'
  import Name from './Name.svelte'
  import { pick } from './picking.svelte'
  import Tile from './Tile.svelte'
  import Vitals from './Vitals.svelte'

  let { entry }: { entry: Entry } = $props()

  let unfolded = $state(false)
  const rows = $derived(rowsOf(entry.ids))
  const alike = $derived(rows.every((row) => row.family === rows[0]?.family))
  const name = $derived(`${alike ? rows[0]?.family : 'Group'} ×${rows.length}`)
  const mark = ({ name, family }: Row) =>
    alike && name.startsWith(`${family} `) ? `#${name.slice(family.length + 1)}` : name

  const sum = (key: 'hp' | 'maxHp' | 'cut') => sumBy(rows, (row) => row[key])

  /** Each badge once, with the members that wear it. */
  const worn = $derived.by(() => {
    const all = rows.flatMap((row) => row.badges.map((badge): [Badge, Row] => [badge, row]))
    return [...new Set(all.map(([badge]) => badge.label))].flatMap((label) => {
      const pairs = all.filter(([badge]) => badge.label === label)
      const some = pairs.length > 5 ? `${pairs.length} of them` : pairs.map(([, row]) => mark(row)).join(', ')
      const who = pairs.length === rows.length ? 'all' : some
      return pairs.slice(0, 1).map(([badge]) => ({ badge, suffix: who }))
    })
  })
</script>

<Line ids={entry.ids} {name} initiative={entry.initiative} foe={rows[0]?.kind === 'monster'}>
  <span class="name">
    <Name {name} />
    {#if rows.every((row) => row.hidden)}<span class="muted row">
        <Icon name="hidden" size={13} label="Hidden" />
      </span>{/if}
    <button
      class="icon small"
      data-own-click
      aria-label="Unfold {name}"
      aria-expanded={unfolded}
      onclick={() => (unfolded = !unfolded)}
    >
      <Icon name={unfolded ? 'up' : 'down'} size={14} />
    </button>
  </span>
  <Vitals
    hp={sum('hp')}
    maxHp={sum('maxHp')}
    cut={sum('cut')}
    ac={rows.every((row) => row.ac === rows[0]?.ac) ? rows[0]?.ac : undefined}
  />
  {#if !unfolded}
    <span class="under">
      {#each rows as row (row.id)}
        <Tile
          label={mark(row)}
          health={row}
          member={row}
          acting={view.acting.has(row.id)}
          picked={selection.has(row.id)}
          onclick={(event) => pick([row.id], event)}
        />
      {/each}
    </span>
    {#if worn.length}
      <span class="under">
        {#each worn as chip (chip.badge.label)}<BadgeChip {...chip} />{/each}
      </span>
    {/if}
  {/if}
</Line>
{#if unfolded}
  {#each rows as row (row.id)}<CreatureLine {row} />{/each}
{/if}
