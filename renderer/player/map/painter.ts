// Draws tiles on canvases. Chromium would keep an <img>'s pixels for minutes after each new cut; these are freed at once.
import type { MapTile } from '../../../shared/views/player'
import { clamp, onWholePixels, type Size } from '../../map/camera'

interface Job {
  tile: MapTile
  /** The CSS pixels along a square's side. */
  square: number
  inSight: boolean
}

/** Drawn in one frame, so that a room appears whole. */
const BATCH = 6
/** A tile that is out of sight is kept at this share of its width, to show until it is drawn again. */
const OUT_OF_SIGHT = 1 / 4

function decode({ src }: MapTile): Promise<ImageBitmap> {
  // Older phones lack Uint8Array.fromBase64.
  const text = atob(src.slice(src.indexOf(',') + 1))
  const bytes = new Uint8Array(text.length)
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at)
  return createImageBitmap(new Blob([bytes], { type: 'image/jpeg' }))
}

/** On whole pixels, so that it can be shown unscaled: scaling each tile in every frame is slow without a graphics card. */
function place(canvas: HTMLCanvasElement, tile: MapTile, square: number): Size {
  const [left, top] = [onWholePixels(tile.x * square), onWholePixels(tile.y * square)]
  // It reaches a pixel past its neighbours' edges, or a hairline would show between them during a zoom.
  const width = onWholePixels((tile.x + tile.width) * square + 1) - left
  const height = onWholePixels((tile.y + tile.height) * square + 1) - top
  canvas.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`
  return { width, height }
}

function draw(canvas: HTMLCanvasElement, bitmap: ImageBitmap, { tile, square, inSight }: Job): void {
  const shown = place(canvas, tile, square)
  for (const side of ['width', 'height'] as const) {
    const needed = inSight ? shown[side] * devicePixelRatio : bitmap[side] * OUT_OF_SIGHT
    canvas[side] = clamp(Math.round(needed), 1, bitmap[side])
  }
  const pen = canvas.getContext('2d', { alpha: false })!
  pen.imageSmoothingQuality = 'medium'
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height)
}

export class Painter {
  private readonly waiting = new Map<HTMLCanvasElement, Job>()
  private readonly drawn = new WeakMap<HTMLCanvasElement, MapTile>()
  private working = false

  /** Until it is drawn, the canvas keeps its last cut, in that cut's place. */
  paint(canvas: HTMLCanvasElement, job: Job): void {
    const last = this.drawn.get(canvas)
    if (last) place(canvas, last, job.square)
    this.waiting.set(canvas, job)
    if (this.working) return
    this.working = true
    // The rest of this update's tiles join it first.
    queueMicrotask(() => void this.work())
  }

  free(canvas: HTMLCanvasElement): void {
    this.waiting.delete(canvas)
    canvas.width = 0
  }

  /** New cuts that are in sight go first, and do not wait for others. */
  private nextBatch(): [HTMLCanvasElement, Job][] {
    const all = [...this.waiting]
    const urgent = all.filter(([canvas, { tile, inSight }]) => inSight && this.drawn.get(canvas) !== tile)
    return (urgent.length > 0 ? urgent : all).slice(0, BATCH)
  }

  private async work(): Promise<void> {
    while (this.waiting.size > 0) {
      const batch = this.nextBatch()
      const bitmaps = await Promise.all(batch.map(([, { tile }]) => decode(tile).catch(reportError)))
      for (const [index, [canvas, { tile }]] of batch.entries()) {
        const [bitmap, job] = [bitmaps[index], this.waiting.get(canvas)]
        if (job?.tile === tile) {
          this.waiting.delete(canvas)
          this.drawn.set(canvas, tile)
          if (bitmap) draw(canvas, bitmap, job)
        }
        bitmap?.close()
      }
    }
    this.working = false
  }
}
