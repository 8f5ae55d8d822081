<!-- Points at a place on the players' screen. -->
<script lang="ts">
  import type { Point } from '../../../../shared/map/grid'
  import { playerWindow } from '../../display/status.svelte'
  import { ask } from '../../kit'
  import { phones } from '../../phones/status.svelte'
  import Tool from '../tools/Tool.svelte'

  let pointed = $state.raw<Point>()
  const { open, showsMap, hold } = $derived(playerWindow.status)
  const hint = $derived(
    (open || phones.hasTv) && showsMap && !hold
      ? 'Click or drag to point on the players’ screen. Esc ends it.'
      : 'Players cannot see this: their window is closed, on hold or not showing the map.',
  )

  function point(at: Point) {
    pointed = at
    void ask('display.point', { at })
  }
</script>

<Tool {hint} press={(at) => (point(at), { move: point, drop: point })}>
  {#snippet drawing()}
    {#if pointed}<circle cx={pointed[0]} cy={pointed[1]} r="0.6" />{/if}
  {/snippet}
</Tool>

<style>
  circle {
    fill: none;
    stroke: var(--amber-fill);
    stroke-width: calc(3 * var(--thin));
  }
</style>
