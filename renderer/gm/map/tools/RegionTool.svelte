<!-- Marks out a part of the map, for fog or for a zone: a room, a rectangle of squares, or a stroke of the brush. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { hasPoint, type Cells } from '../../../../shared/map/cells'
  import { isOnMap, type Point } from '../../../../shared/map/grid'
  import { regionCells, type Region } from '../../../../shared/map/regions'
  import { roomAt } from '../../../../shared/map/walls'
  import { view } from '../../kit'
  import Patch from '../../../map/Patch.svelte'
  import type { ToolProps } from '../viewing.svelte'
  import Choice from './Choice.svelte'
  import { squareAt, type Gesture } from './tool'
  import Tool from './Tool.svelte'

  interface Props extends ToolProps {
    /** What marking does: "reveal". */
    verb: string
    color: string
    mark: (region: Region) => unknown
    /** Takes a click before it marks anything, by returning true. */
    clicked?: (at: Point) => boolean
    before?: Snippet
    after?: Snippet
  }
  let { map, verb, color, mark, clicked, before, after }: Props = $props()

  type Way = 'room' | 'rectangle' | 'brush'
  const HOW = { room: 'Click a room', rectangle: 'Drag over squares', brush: 'Paint' }
  /** Past this many squares, finding a room takes too long to do it under a moving pointer. */
  const MOST_PREVIEWED = 8000
  const MOST_POINTS = 10_000

  const hasWalls = $derived(view.mapWalls.length > 0)
  let chosen = $state<Way>('room')
  const way = $derived(chosen === 'room' && !hasWalls ? 'rectangle' : chosen)
  let radius = $state(1)
  let region = $state.raw<Region>()
  let hovered = $state.raw<Point>()
  let room = $derived.by((): Cells => (void view.mapWalls, []))

  function rectangle(one: Point, other: Point): Region {
    const [[x1, y1], [x2, y2]] = [squareAt(one), squareAt(other)]
    const from: Point = [Math.min(x1, x2), Math.min(y1, y2)]
    return { kind: 'rectangle', from, to: [Math.max(x1, x2) + 1, Math.max(y1, y2) + 1] }
  }

  function hover(at: Point | undefined) {
    hovered = at
    if (way !== 'room' || !at || map.columns * map.rows > MOST_PREVIEWED) return
    if (!hasPoint(room, at)) room = roomAt(at, view.mapWalls, map)
  }

  function press(from: Point): Gesture | undefined {
    if (way === 'room')
      return isOnMap(from, map) ? { drop: () => clicked?.(from) || mark({ kind: 'room', at: from }) } : undefined
    const points = [from]
    const marked = (to: Point): Region =>
      way === 'brush' ? { kind: 'brush', points: points.slice(0, MOST_POINTS), radius } : rectangle(from, to)
    region = marked(from)
    return {
      move(to) {
        points.push(to)
        region = marked(to)
      },
      drop: (to) => (points.length === 1 && clicked?.(from)) || mark(marked(to)),
      end: () => (region = undefined),
    }
  }
</script>

<Tool hint="{HOW[way]} to {verb}. The right button pans." {press} {hover}>
  {#snippet options()}
    {@render before?.()}
    <Choice
      label="Mark out by"
      options={{ ...(hasWalls && { room: 'Room' }), rectangle: 'Rectangle', brush: 'Brush' }}
      bind:value={() => way, (value) => (chosen = value)}
    />
    {#if way === 'brush'}
      <input type="range" aria-label="Brush size" title="Brush size" min="0.5" max="5" step="0.5" bind:value={radius} />
    {/if}
    {@render after?.()}
  {/snippet}
  {#snippet drawing()}
    {#if region?.kind === 'brush'}
      {const points = $derived([region.points[0], ...region.points].join(' '))}
      <polyline {points} fill="none" stroke={color} stroke-opacity="0.45" stroke-width={2 * radius} />
    {:else if region}
      <Patch cells={regionCells(region, [], map)} {color} />
    {:else if hovered && way === 'brush'}
      <circle cx={hovered[0]} cy={hovered[1]} r={radius} fill={color} fill-opacity="0.45" />
    {:else if hovered && way === 'room'}
      <Patch cells={room} {color} strength={0.2} />
    {/if}
  {/snippet}
</Tool>

<style>
  input {
    width: 64px;
    margin: 0;
  }
</style>
