<script lang="ts">
  import { isSamePoint, type Point, type Segment } from '../../../../shared/map/grid'
  import { distanceTo } from '../../../../shared/map/walls'
  import type { Wall } from '../../../../shared/views/map'
  import { run, view } from '../../kit'
  import { addingDoor, lengthOf, linesOf, nearestTo, stretchAt } from '../doorway'
  import { viewing } from '../viewing.svelte'
  import Choice from './Choice.svelte'
  import type { Gesture, Held } from './tool'
  import Tool from './Tool.svelte'

  const HINTS = {
    wall: 'Drag from corner to corner. Alt leaves the grid.',
    room: 'Drag over a room to wall it in.',
    door: 'Click a wall to put a door in it, or drag to draw one.',
    erase: 'Click or drag over walls and doors.',
  }
  /** In pixels. */
  const REACH = 8

  let does = $state<keyof typeof HINTS>('wall')
  let drawn = $state.raw<Segment[]>([])
  let dot = $state.raw<Point>()
  const reach = () => REACH / viewing.camera.scale
  const wallAt = (at: Point) => nearestTo(at, view.mapWalls, reach())

  /** To the end of a wall, so that no gap is left, or else to a corner. */
  function snapped(at: Point, held?: Held): Point {
    if (held?.altKey) return at
    const near = wallAt(at)
    const end = [near?.from, near?.to].find((to) => to && lengthOf({ from: at, to }) <= reach())
    return end ?? [Math.round(at[0]), Math.round(at[1])]
  }

  function between(from: Point, to: Point): Segment[] {
    const corners: Point[] = [from, [to[0], from[1]], to, [from[0], to[1]]]
    const isBox = does === 'room' && from[0] !== to[0] && from[1] !== to[1]
    if (isBox) return corners.map((corner, index) => ({ from: corner, to: corners[index + 1] ?? from }))
    return isSamePoint(from, to) ? [] : [{ from, to }]
  }

  function doorAt(at: Point): Segment[] {
    const wall = wallAt(at)
    return wall && !wall.door ? [stretchAt(at, wall)] : []
  }

  function hover(at: Point | undefined) {
    const wall = at && does === 'erase' && wallAt(at)
    if (at && does === 'door') drawn = doorAt(at)
    else drawn = wall ? [wall] : []
    dot = at && does !== 'erase' && !drawn.length ? snapped(at) : undefined
  }

  function draw(start: Point, held: Held): Gesture {
    const from = snapped(start, held)
    drawn = does === 'door' ? doorAt(start) : []
    return {
      move: (at, now) => (drawn = between(from, (dot = snapped(at, now)))),
      drop() {
        const [first] = drawn
        if (first)
          return run(
            ...(does === 'door' ? addingDoor(first, view.mapWalls) : [{ type: 'map.addWalls' as const, walls: drawn }]),
          )
      },
      end: () => (drawn = []),
    }
  }

  function erase(start: Point): Gesture {
    const first = wallAt(start)
    let rubbed: Wall[] = (drawn = first ? [first] : [])
    let last = start
    return {
      move(at) {
        // A quick hand is far on by the next event, so the way between counts too.
        const steps = Math.ceil(lengthOf({ from: last, to: at }) / reach())
        const way = Array.from({ length: steps }, (_, step): Point => [
          at[0] + ((last[0] - at[0]) * step) / steps,
          at[1] + ((last[1] - at[1]) * step) / steps,
        ])
        const touched = view.mapWalls.filter((wall) => way.some((point) => distanceTo(point, wall) <= reach() / 2))
        drawn = rubbed = [...new Set([...rubbed, ...touched])]
        last = at
      },
      drop: () => rubbed.length && run({ type: 'map.removeWalls', walls: rubbed.map(({ id }) => id) }),
      end: () => (drawn = []),
    }
  }
</script>

<Tool hint={HINTS[does]} press={(at, held) => (does === 'erase' ? erase(at) : draw(at, held))} {hover} onCorners>
  {#snippet options()}
    <Choice label="Draw" options={{ wall: 'Wall', room: 'Room', door: 'Door', erase: 'Erase' }} bind:value={does} />
  {/snippet}
  {#snippet drawing()}
    <path d={linesOf(drawn)} stroke={does === 'erase' ? 'var(--enemy)' : 'var(--amber-fill)'} />
    {#if dot}<path class="dot" d="M{dot.join(' ')}h0" />{/if}
  {/snippet}
</Tool>

<style>
  path {
    fill: none;
    stroke-width: calc(5 * var(--thin));
  }
  .dot {
    stroke: var(--amber-fill);
    stroke-width: calc(9 * var(--thin));
  }
</style>
