<!-- The menu of a right click on the map. -->
<script lang="ts">
  import type { Point } from '../../../../shared/map/grid'
  import { toPixels } from '../../../map/camera'
  import Floating from '../../../ui/Floating.svelte'
  import type { MenuItem } from '../../../ui/menu'
  import MenuItems from '../../../ui/MenuItems.svelte'
  import { viewing } from '../viewing.svelte'

  let { at, items, close }: { at: Point; items: MenuItem[]; close: () => void } = $props()

  let anchor = $state<HTMLElement>()
  const [x, y] = $derived(toPixels(viewing.camera, viewing.view, at))
</script>

<span style:position="absolute" style:left="{x}px" style:top="{y}px" bind:this={anchor}></span>
{#if anchor}
  <Floating {anchor} role="menu" aria-label="On the map" onclose={close}><MenuItems {items} {close} /></Floating>
{/if}
