<!-- Lays the grid on the picture's own squares. -->
<script lang="ts">
  import { MAP_LIMITS, type Picture, type Point } from '../../../../shared/map/grid'
  import { plural } from '../../../../shared/words'
  import { run } from '../../kit'
  import SavingField from '../../kit/SavingField.svelte'
  import { gridFromBox } from '../alignment'
  import { linesOf } from '../doorway'
  import { viewing } from '../viewing.svelte'
  import { shifted, type Gesture } from './tool'
  import Tool from './Tool.svelte'

  let { picture }: { picture: Picture } = $props()

  /** In pixels of the screen. A box that is smaller is a slip. */
  const LEAST = 12
  let squares = $state(3)
  let box = $state.raw<{ from: Point; side: Point }>()

  const { grid, width } = $derived(picture)
  const inPixels = ([x, y]: Point): Point => [grid.x + x * grid.size, grid.y + y * grid.size]

  const lines = $derived.by(() => {
    if (!box) return ''
    const { from, side } = box
    const at = (across: number, down: number): Point => [from[0] + side[0] * across, from[1] + side[1] * down]
    const shares = Array.from({ length: squares + 1 }, (_, index) => index / squares)
    return linesOf(
      shares.flatMap((share) => [
        { from: at(share, 0), to: at(share, 1) },
        { from: at(0, share), to: at(1, share) },
      ]),
    )
  })

  function press(from: Point): Gesture {
    return {
      move(to) {
        const [across, down] = shifted(to, from, -1)
        const side = Math.max(Math.abs(across), Math.abs(down))
        box = { from, side: [across < 0 ? -side : side, down < 0 ? -side : side] }
      },
      drop() {
        if (!box || Math.abs(box.side[0]) * viewing.camera.scale < LEAST) return
        const found = gridFromBox(inPixels(from), inPixels(shifted(from, box.side)), squares, picture)
        return run({ type: 'map.align', grid: found })
      },
      end: () => (box = undefined),
    }
  }

  function across(text: string) {
    const columns = Number(text)
    if (columns >= 1 && columns <= MAP_LIMITS.squares)
      return { type: 'map.align' as const, grid: { size: width / columns, x: 0, y: 0 } }
    return `Squares across is a number from 1 to ${MAP_LIMITS.squares}.`
  }
</script>

<Tool
  hint="Zoom in, and drag from a corner of the picture’s own grid over {plural(squares, 'square')}."
  {press}
  onCorners
>
  {#snippet options()}
    <label>
      Drag over
      <select bind:value={squares}>
        {#each [1, 2, 3, 5, 10] as count (count)}<option value={count}>{count} × {count}</option>{/each}
      </select>
    </label>
    <label>
      or type the squares across
      <SavingField
        label="Squares across"
        style="width: 56px"
        value={Number((width / grid.size).toFixed(2))}
        save={across}
      />
    </label>
    <button class="small primary" onclick={() => viewing.use('move')}>Done</button>
  {/snippet}
  {#snippet drawing()}<path d={lines} />{/snippet}
</Tool>

<style>
  path {
    stroke: var(--amber-fill);
    stroke-width: calc(2 * var(--thin));
  }
</style>
