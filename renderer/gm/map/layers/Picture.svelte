<!-- A map's picture. A large one is drawn from a small copy, with finer tiles where the GM looks closely. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte'
  import type { Box } from '../../../../shared/map/cells'
  import type { Picture } from '../../../../shared/map/grid'
  import { asKept, inSquares } from '../../../../shared/map/tiles'
  import { boxInView } from '../../../map/camera'
  import { toast } from '../../kit'
  import { Decoded } from '../picture/decoded'
  import type { Detail } from '../picture/decoded.worker'
  import { detailsOf, overviewOf } from '../picture/details'
  import { viewing } from '../viewing.svelte'

  let { picture, name }: { picture: Picture; name: string } = $props()

  const SETTLED_MS = 100

  const kept = $derived(asKept(picture))
  const overview = untrack(() => overviewOf(kept))
  const decoded = overview.halvings > 0 ? Decoded.use(untrack(() => picture.image)) : undefined
  const complain = () => toast(`The picture of ${name} is missing or damaged.`, { tone: 'bad' })

  let whole = $state(decoded ? undefined : untrack(() => `/images/${picture.image}`))
  let details = $state.raw<(Detail & { key: string; src: string })[]>([])

  void decoded?.opens.then((opens) => opens || complain())
  void decoded?.detail(overview).then((src) => (whole = src))
  onDestroy(() => decoded?.release())

  async function made(detail: Detail, from: Decoded) {
    const key = `${detail.part.x} ${detail.part.y} ${detail.halvings}`
    return details.find((drawn) => drawn.key === key) ?? { ...detail, key, src: await from.detail(detail) }
  }

  $effect(() => {
    if (!decoded) return
    const { camera, view } = viewing
    let isWanted = true
    const timer = setTimeout(async () => {
      const wanted = detailsOf(kept, boxInView(camera, view), camera.scale * devicePixelRatio)
      const ready = await Promise.all(wanted.map((detail) => made(detail, decoded)))
      if (isWanted) details = ready
    }, SETTLED_MS)
    return () => (clearTimeout(timer), (isWanted = false))
  })

  const length = (squares: number) => `calc(${squares} * var(--square))`
</script>

{#snippet drawn(src: string, part: Box)}
  {const { x, y, width, height } = $derived(inSquares(part, kept.grid))}
  <img
    {src}
    alt=""
    decoding="async"
    style:left={length(x)}
    style:top={length(y)}
    style:width={length(width)}
    style:height={length(height)}
    onerror={complain}
  />
{/snippet}

{#if whole}{@render drawn(whole, overview.part)}{/if}
{#each details as { key, src, part } (key)}{@render drawn(src, part)}{/each}

<style>
  img {
    position: absolute;
  }
</style>
