<!-- A map's picture. A large one is drawn from a smaller copy, and whole only while the GM looks that closely. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import type { Picture } from '../../../../shared/map/grid'
  import { toast } from '../../kit'
  import { viewing } from '../viewing.svelte'
  import type { Reduction } from './reducer.worker'

  let { picture, name }: { picture: Picture; name: string } = $props()

  const MOST_PIXELS = 3072 * 1728
  /** How far the copy is enlarged before that shows. */
  const STRETCH = 1.5

  const { image, width, height } = untrack(() => picture)
  const share = Math.sqrt(MOST_PIXELS / (width * height))
  let copy = $state<string>()
  const isClose = $derived(viewing.camera.scale * devicePixelRatio > picture.grid.size * share * STRETCH)

  const complain = () => toast(`The picture of ${name} is missing or damaged.`, { tone: 'bad' })
  const length = (pixels: number) => `calc(${pixels / picture.grid.size} * var(--square))`

  onMount(() => {
    if (share >= 1) return
    const worker = new Worker(new URL('./reducer.worker.ts', import.meta.url), { type: 'module' })
    worker.onmessage = ({ data }: MessageEvent<string>) => {
      copy = data
      worker.terminate()
    }
    worker.onerror = (event) => {
      event.preventDefault()
      worker.terminate()
      complain()
    }
    worker.postMessage({
      image,
      width: Math.ceil(width * share),
      height: Math.ceil(height * share),
    } satisfies Reduction)
    return () => worker.terminate()
  })
</script>

{#snippet drawn(src: string)}
  <img
    {src}
    alt=""
    decoding="async"
    style:left={length(-picture.grid.x)}
    style:top={length(-picture.grid.y)}
    style:width={length(width)}
    style:height={length(height)}
    onerror={complain}
  />
{/snippet}

{#if copy}{@render drawn(copy)}{/if}
{#if share >= 1 || isClose}{@render drawn(`/images/${image}`)}{/if}

<style>
  img {
    position: absolute;
  }
</style>
