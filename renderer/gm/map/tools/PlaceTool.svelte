<!-- Lays the area of a spell or feature for its open form. It follows the pointer until a click leaves it. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { editionOf } from '../../../../shared/editions'
  import { centerOf, FEET_PER_SQUARE, type Point } from '../../../../shared/map/grid'
  import { view } from '../../kit'
  import type { Placing } from '../../kit/placing.svelte'
  import { isAimed, templateAt } from '../aiming'
  import { viewing, type ToolProps } from '../viewing.svelte'
  import AreaShape from './AreaShape.svelte'
  import { covering } from './covering'
  import { arrowOf, shifted } from './tool'
  import Tool from './Tool.svelte'

  let { map, wanted }: ToolProps & { wanted: Placing } = $props()

  const { area, user, box, placed } = untrack(() => wanted)
  const token = $derived(viewing.tokens.get(user))
  let pointer = $state.raw<Point | undefined>(area.shape === 'emanation' ? [0, 0] : undefined)
  let isLeft = $state(false)

  const laid = $derived(
    pointer && token && covering(templateAt(area, pointer, token, editionOf(view.setup.edition)), map, user),
  )
  const away = $derived.by(() => {
    if (!laid || !token || isAimed(area) || area.shape === 'emanation') return ''
    const squares = Math.hypot(...shifted(laid.template.origin, centerOf(token), -1))
    return `About ${Math.round(squares) * FEET_PER_SQUARE} ft. away.`
  })

  // Not when the form is only drawn again, which would undo the GM's own ticks.
  function aim(at: Point) {
    pointer = at
    if (laid) placed(laid.ids, laid.template)
  }
  $effect(() => untrack(() => pointer && aim(pointer)))

  function press(at: Point) {
    isLeft = true
    aim(at)
    return { move: aim, drop: aim }
  }

  function key(event: KeyboardEvent): boolean {
    const arrow = arrowOf(event)
    if (!arrow || !token) return false
    const at = shifted(pointer ?? centerOf(token), arrow)
    aim(at)
    viewing.show({ at, side: 0 })
    return true
  }
</script>

<Tool
  hint={laid
    ? `${laid.words} ${away} ${laid.ids.length ? 'Enter uses it.' : ''}`
    : `Point where the ${area.shape} goes.`}
  keeps={box}
  {press}
  {key}
  hover={(at) => at && !isLeft && aim(at)}
>
  {#snippet drawing()}{#if laid}<AreaShape {map} {...laid} />{/if}{/snippet}
</Tool>
