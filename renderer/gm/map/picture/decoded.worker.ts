// Holds the one decoded copy of a map's picture, and makes JPEGs of its parts: the GM's, and the players' tiles.
import type { Box } from '../../../../shared/map/cells'
import { isHalved, type Cut } from '../../../../shared/map/tiles'
import type { CutTile, TileOrder } from '../../../../shared/requests/display'

/** A part for the GM, with no fog. */
export interface Detail {
  part: Box
  halvings: number
}

/** All but the first come with a port, on which they are answered. */
export type Job = { open: string } | { detail: Detail } | { cutFor: 'players' }

/** Sent together, so that a room appears whole. Between batches a newer order is heard. */
const BATCH = 6
const QUALITY = { gm: 0.92, players: 0.85 }

declare const FileReaderSync: new () => { readAsDataURL(blob: Blob): string }

const sheetOf = (width: number, height: number) =>
  new OffscreenCanvas(width, height).getContext('2d', { alpha: false, willReadFrequently: true })!

const allOf = ({ width, height }: ImageBitmap): Box => ({ x: 0, y: 0, width, height })

/** Each pixel is made of its own four and no others, so a hidden one cannot tint what is revealed. */
function halved(source: ImageBitmap, { x, y, width, height }: Box): ImageBitmap {
  const sheet = sheetOf(Math.ceil(width / 2), Math.ceil(height / 2))
  sheet.scale(0.5, 0.5)
  sheet.drawImage(source, -x, -y)
  return sheet.canvas.transferToImageBitmap()
}

async function load(image: string): Promise<ImageBitmap> {
  const file = await fetch(`/images/${image}`)
  const whole = await createImageBitmap(await file.blob())
  if (!isHalved(whole)) return whole
  const kept = halved(whole, allOf(whole))
  whole.close()
  return kept
}

/** The fog is painted on first: encoding would smear hidden pixels into revealed ones. */
async function jpegOf(source: ImageBitmap, { part, fog }: Cut, quality: number): Promise<string> {
  const sheet = sheetOf(part.width, part.height)
  sheet.translate(-part.x, -part.y)
  sheet.drawImage(source, 0, 0)
  for (const { x, y, width, height } of fog) sheet.fillRect(x, y, width, height)
  const file = await sheet.canvas.convertToBlob({ type: 'image/jpeg', quality })
  // Its pixels would otherwise wait for the garbage collector, which has little cause to run here.
  sheet.canvas.width = 0
  return new FileReaderSync().readAsDataURL(file)
}

async function detailOf(source: ImageBitmap, { part, halvings }: Detail): Promise<string> {
  if (halvings === 0) return jpegOf(source, { part, fog: [] }, QUALITY.gm)
  const half = halved(source, part)
  return detailOf(half, { part: allOf(half), halvings: halvings - 1 }).finally(() => half.close())
}

function cutTiles(picture: ImageBitmap, main: MessagePort): void {
  let waiting: TileOrder['cuts'] = []
  let last: number[] = []
  let working = false

  async function cut(one: TileOrder['cuts'][number]): Promise<CutTile> {
    return { ticket: one.ticket, src: await jpegOf(picture, one, QUALITY.players) }
  }

  async function work(): Promise<void> {
    working = true
    while (waiting.length > 0) {
      const batch = waiting.splice(0, BATCH)
      last = batch.map(({ ticket }) => ticket)
      main.postMessage(await Promise.all(batch.map(cut)))
    }
    working = false
  }

  main.onmessage = ({ data: { cuts } }: MessageEvent<TileOrder>) => {
    waiting = cuts.filter(({ ticket }) => !last.includes(ticket))
    if (!working) work().catch(reportError)
  }
}

let picture: Promise<ImageBitmap>

async function take(job: Job, port: MessagePort): Promise<void> {
  if ('open' in job) await (picture = load(job.open)).then(() => postMessage('open'))
  else if ('detail' in job) port.postMessage(await detailOf(await picture, job.detail))
  else cutTiles(await picture, port)
}

onmessage = ({ data, ports }: MessageEvent<Job>) => void take(data, ports[0]!).catch(reportError)
