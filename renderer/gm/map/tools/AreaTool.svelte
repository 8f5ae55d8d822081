<!-- Any area, of a size that the GM gives. It picks whom it catches, and can be left on the map as a zone. -->
<script lang="ts" module>
  import type { Area } from '../../../../shared/activity'

  let shape = $state<Area['shape']>('sphere')
  let size = $state<number | undefined>(20)
</script>

<script lang="ts">
  import { LIMITS } from '../../../../shared/basics'
  import { editionOf } from '../../../../shared/editions'
  import type { Point, Space } from '../../../../shared/map/grid'
  import NumberField from '../../../ui/NumberField.svelte'
  import { run, selection, view } from '../../kit'
  import { isAimed, templateAt } from '../aiming'
  import { viewing, type ToolProps } from '../viewing.svelte'
  import AreaShape from './AreaShape.svelte'
  import Choice from './Choice.svelte'
  import { covering } from './covering'
  import { tokenAt } from './menus'
  import { squareAt, type Gesture } from './tool'
  import Tool from './Tool.svelte'

  let { map }: ToolProps = $props()

  const MOST_FEET = 500
  let pointer = $state.raw<Point>()
  let from = $state.raw<Space & { id?: string }>()
  let isLeft = $state(false)
  let name = $state('')
  let shown = $state(false)

  const area = $derived({ shape, size: size ?? 0 })
  const laid = $derived.by(() => {
    if (!pointer || !size || (isAimed(area) && !from)) return undefined
    const template = templateAt(area, pointer, from ?? { at: pointer, side: 1 }, editionOf(view.setup.edition))
    return covering(template, map, from?.id)
  })
  const hint = $derived.by(() => {
    if (laid && isLeft) return `${laid.words} Type the damage, or change the pick in the order.`
    return isAimed(area) ? `Drag from where the ${shape} starts.` : `Click where the ${shape} goes.`
  })

  // A new size or shape picks afresh too.
  const caught = $derived(isLeft && laid ? laid.ids.join() : undefined)
  $effect(() => {
    const ids = caught?.split(',').filter(Boolean)
    if (ids) queueMicrotask(() => selection.set(ids))
  })

  function press(at: Point): Gesture {
    from = tokenAt(at) ?? { at: squareAt(at), side: 1 }
    pointer = at
    isLeft = false
    const drop = () => (isLeft = true)
    return { move: (to) => (pointer = to), drop }
  }

  async function leave(event: SubmitEvent) {
    event.preventDefault()
    if (laid && (await run({ type: 'map.lay', name: name.trim(), template: laid.template, shown }))) viewing.use('move')
  }
</script>

<Tool {hint} {press} hover={(at) => isLeft || (pointer = at)}>
  {#snippet options()}
    <Choice label="Shape" options={{ sphere: 'Sphere', cone: 'Cone', line: 'Line', cube: 'Cube' }} bind:value={shape} />
    <span class="row muted size">
      <NumberField hideLabel label="Size in feet" min={5} max={MOST_FEET} width={44} bind:value={size} /> ft.
    </span>
    {#if laid && isLeft}
      <form class="row" onsubmit={leave}>
        <input aria-label="Name of the lasting area" placeholder="Web" maxlength={LIMITS.name} bind:value={name} />
        <label class="check"><input type="checkbox" bind:checked={shown} /> Players see it</label>
        <button class="small" disabled={!name.trim()}>Leave as a zone</button>
      </form>
    {/if}
  {/snippet}
  {#snippet drawing()}{#if laid}<AreaShape {map} {...laid} />{/if}{/snippet}
</Tool>

<style>
  form,
  .size {
    gap: 4px;
  }
  input {
    width: 90px;
  }
</style>
