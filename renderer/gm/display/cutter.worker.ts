// Cuts a map's picture into tiles for players, off the window's thread.
import { TILE_PIXELS, type Cut } from '../../../shared/map/tiles'
import type { CutTile, TileOrder } from '../../../shared/requests/display'

/** Sent together, so that a room appears whole. Between batches a newer order is heard. */
const BATCH = 6
const QUALITY = 0.85

declare const FileReaderSync: new () => { readAsDataURL(blob: Blob): string }

let picture: Promise<ImageBitmap> | undefined
let waiting: TileOrder['cuts'] = []
let last: number[] = []
let working = false

const sheetOf = (side: number) =>
  new OffscreenCanvas(side, side).getContext('2d', { alpha: false, willReadFrequently: true })!

/** The fog is painted on at full size: scaling or encoding first would smear hidden pixels into revealed ones. */
async function cut(whole: ImageBitmap, { left, top, side, fog }: Cut): Promise<string> {
  let sheet = sheetOf(side)
  sheet.drawImage(whole, -left, -top)
  for (const { x, y, width, height } of fog) sheet.fillRect(x, y, width, height)
  if (side > TILE_PIXELS) {
    const masked = sheet.canvas
    sheet = sheetOf(TILE_PIXELS)
    sheet.drawImage(masked, 0, 0, TILE_PIXELS, TILE_PIXELS)
  }
  return new FileReaderSync().readAsDataURL(await sheet.canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY }))
}

async function work(whole: ImageBitmap): Promise<void> {
  if (working) return
  working = true
  while (waiting.length > 0) {
    const batch = waiting.splice(0, BATCH)
    last = batch.map(({ ticket }) => ticket)
    const cutting = batch.map(async (one): Promise<CutTile> => ({ ticket: one.ticket, src: await cut(whole, one) }))
    postMessage(await Promise.all(cutting))
  }
  working = false
}

async function load(image: string): Promise<ImageBitmap> {
  const file = await fetch(`/images/${image}`)
  return createImageBitmap(await file.blob())
}

// A worker serves one picture, and its memory goes with it.
onmessage = ({ data: { image, cuts } }: MessageEvent<TileOrder>) => {
  waiting = cuts.filter(({ ticket }) => !last.includes(ticket))
  picture ??= load(image)
  picture.then(work).catch(reportError)
}
