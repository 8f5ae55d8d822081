<!-- The revealed map, with a camera that glides to wherever the GM steers it. It fills its parent. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { cubicInOut } from 'svelte/easing'
  import { prefersReducedMotion, Tween } from 'svelte/motion'
  import { boundsOf, cellsOf } from '../../../shared/map/cells'
  import type { PlayerMap } from '../../../shared/views/player'
  import type { Camera, Size } from '../../map/camera'
  import type { Shown } from '../shown.svelte'
  import { around, boxOf, cameraFor } from './framing'
  import Revealed from './Revealed.svelte'

  let { map, shown, view }: { map: PlayerMap; shown: Shown; view: Size } = $props()

  const GLIDE_MS = 350
  const MARGIN = 0.5

  const revealed = $derived(boundsOf(cellsOf(map.revealed)) ?? { x: 0, y: 0, width: 1, height: 1 })
  const active = $derived(shown.scene.name === 'fight' ? shown.scene.active : null)
  const party = $derived(
    [...shown.creatures.values()].flatMap(({ side, space }) => (side === 'character' && space ? boxOf(space) : [])),
  )
  const wanted = $derived.by(() => {
    const acting = shown.creatures.get(active ?? '')?.space
    const known = around([revealed, ...party], MARGIN) ?? revealed
    return cameraFor(shown.framing, view, known, acting ? boxOf(acting) : around(party, MARGIN))
  })

  const camera = new Tween<Camera>(
    untrack(() => wanted),
    { duration: () => (prefersReducedMotion.current ? 0 : GLIDE_MS), easing: cubicInOut },
  )
  const { x, y, scale } = $derived(wanted)
  $effect(() => void camera.set({ x, y, scale }))
</script>

<Revealed {map} {shown} camera={camera.current} {view} />
