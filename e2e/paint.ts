// Makes a map of a picture that is painted on the spot, for the tests and the benchmark.
import type { GmBridge } from '../shared/requests'
import type { Leadscreen } from './launch'

export interface Painting {
  columns: number
  rows: number
  /** The pixels to a square. */
  square: number
  /** A PNG keeps every pixel. */
  type: 'png' | 'webp'
  /** Painted over all from this column on. */
  east?: { from: number; color: string }
}

/** Its speckles make it as hard to encode as a drawn floor. They are the same every time. */
export async function openPaintedMap(app: Leadscreen, painting: Painting): Promise<void> {
  const result = await app.gm.evaluate(async ({ columns, rows, square, type, east }) => {
    const [width, height] = [columns * square, rows * square]
    const sheet = new OffscreenCanvas(width, height).getContext('2d')!
    let seed = 1
    for (let y = 0; y < height; y += 8)
      for (let x = 0; x < width; x += 8) {
        seed = (seed * 48_271) % 2_147_483_647
        sheet.fillStyle = `hsl(35 25% ${40 + (seed % 20)}%)`
        sheet.fillRect(x, y, 8, 8)
      }
    if (east) {
      sheet.fillStyle = east.color
      sheet.fillRect(east.from * square, 0, width, height)
    }
    const file = await sheet.canvas.convertToBlob({ type: `image/${type}`, quality: 0.8 })
    const input = { name: `floor ${columns}x${rows}.${type}`, bytes: new Uint8Array(await file.arrayBuffer()) }
    return (window as unknown as { leadscreen: GmBridge }).leadscreen.ask('map.import', input)
  }, painting)
  if (!result.ok) throw new Error(result.error)
}
