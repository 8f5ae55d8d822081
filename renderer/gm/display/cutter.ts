// Has the tiles cut that the main process orders for players. It cannot decode every kind of picture itself.
import type { CutTile, TileOrder } from '../../../shared/requests/display'
import { ask, listen, toast } from '../kit'

let cutter: { image: string; worker: Worker } | undefined

function startWorker(): Worker {
  const worker = new Worker(new URL('./cutter.worker.ts', import.meta.url), { type: 'module' })
  worker.onmessage = ({ data: cuts }: MessageEvent<CutTile[]>) => void ask('tiles.cut', { cuts })
  worker.onerror = (event) => {
    event.preventDefault()
    worker.terminate()
    toast('The players’ window cannot show this map: its picture could not be read.')
  }
  return worker
}

function follow(order: TileOrder | null | undefined): void {
  if (cutter?.image !== order?.image) {
    cutter?.worker.terminate()
    cutter = order ? { image: order.image, worker: startWorker() } : undefined
  }
  cutter?.worker.postMessage(order)
}

/** Gives the function that stops it. */
export function cutTiles(): () => void {
  const stop = listen('tiles.order', follow)
  void ask('tiles.order', {}).then(follow)
  return () => (stop(), follow(null))
}
