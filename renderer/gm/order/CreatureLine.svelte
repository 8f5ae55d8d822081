<script lang="ts">
  import { isInPlay, type Row } from '../../../shared/views/gm'
  import { capital } from '../../../shared/words'
  import Icon from '../../ui/Icon.svelte'
  import { run, selection, view } from '../kit'
  import { isCount, marksOf } from '../kit/words'
  import BadgeChip from './BadgeChip.svelte'
  import Line from './Line.svelte'
  import Name from './Name.svelte'
  import { pick } from './picking.svelte'
  import Tile from './Tile.svelte'
  import Vitals from './Vitals.svelte'

  let { row, initiative }: { row: Row; initiative?: number | null } = $props()

  const PARTS_ACROSS = 4
  const id = $derived(row.id)
  const ids = $derived([id])
  const counts = $derived(row.badges.filter(isCount))
  const { standing, badges } = $derived(marksOf(row))
</script>

<Line {ids} name={row.name} creature={id} {initiative} foe={row.kind === 'monster'} faded={!isInPlay(row)}>
  <span class="name">
    <Name
      name={row.name}
      character={row.kind === 'pc'}
      title={row.publicName === row.name ? undefined : `${row.name}. Players see ${row.publicName}`}
    />
    {#if row.hidden}<span class="muted row"><Icon name="hidden" size={13} label="Hidden" /></span>{/if}
    {#if row.kind === 'ally'}<span class="chip">Ally</span>{/if}
    {#each counts as badge, index (index)}<BadgeChip {badge} />{/each}
  </span>
  <Vitals hp={row.hp} maxHp={row.maxHp} cut={row.cut} tempHp={row.tempHp} ac={row.ac} />
  {#if row.segments?.length}
    <span
      class="under parts"
      style:--across={Math.ceil(row.segments.length / Math.ceil(row.segments.length / PARTS_ACROSS))}
    >
      {#each row.segments as part (part.id)}
        <Tile
          label={part.name}
          health={part}
          picked={selection.has(id) && selection.aims[id] === part.id}
          title="Aim at {part.name}: {part.hp}/{part.maxHp}"
          onclick={(event) => pick(ids, event, part.id)}
        />
      {/each}
    </span>
  {/if}
  {#if badges.length || standing || row.tempHp}
    <span class="under">
      {#if standing}<span class="chip standing" data-tone={standing === 'dying' ? 'bad' : 'plain'}>
          {capital(standing)}
        </span>{/if}
      {#if row.tempHp}<span class="chip standing" data-tone="good">+{row.tempHp} temporary</span>{/if}
      {#each badges as badge, index (index)}<BadgeChip {badge} />{/each}
      {#if badges.some(({ condition }) => condition === 'delaying' || condition === 'readied') && view.turn.active !== id}
        <button class="small" data-own-click onclick={() => run({ type: 'turn.actNow', creature: id })}>Act now</button>
      {/if}
    </span>
  {/if}
</Line>

<style>
  .standing {
    min-height: 16px;
    padding: 0 4px;
    font-size: 11px;
    line-height: 16px;
  }
  .parts {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
  }
</style>
