// What part of a map is in view. Places on a map are in squares, and places on a screen in CSS pixels.
import type { Box } from '../../shared/map/cells'
import type { Point } from '../../shared/map/grid'

export interface Size {
  width: number
  height: number
}

/** `x` and `y` are the place in the middle of the view, and `scale` is the pixels to a square. */
export interface Camera {
  x: number
  y: number
  scale: number
}

const SCALES = { least: 1, most: 400 }

export const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most)

/** The nearest length that is whole in the screen's own pixels, which a display scale of 125% makes smaller than CSS's. */
export const onWholePixels = (length: number): number => Math.round(length * devicePixelRatio) / devicePixelRatio

export const middleOf = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 })

/** As close as shows the whole box. */
export const fitting = (box: Box, view: Size): Camera => ({
  ...middleOf(box),
  scale: clamp(Math.min(view.width / box.width, view.height / box.height), SCALES.least, SCALES.most),
})

export const toSquares = (camera: Camera, view: Size, [x, y]: Point): Point => [
  camera.x + (x - view.width / 2) / camera.scale,
  camera.y + (y - view.height / 2) / camera.scale,
]

export const toPixels = (camera: Camera, view: Size, [x, y]: Point): Point => [
  (x - camera.x) * camera.scale + view.width / 2,
  (y - camera.y) * camera.scale + view.height / 2,
]

export function boxInView(camera: Camera, view: Size): Box {
  const [x, y] = toSquares(camera, view, [0, 0])
  return { x, y, width: view.width / camera.scale, height: view.height / camera.scale }
}

/** The place that it is zoomed around stays where it is on the screen. */
export function zoomed(camera: Camera, by: number, [x, y]: Point = [camera.x, camera.y]): Camera {
  const scale = clamp(camera.scale * by, SCALES.least, SCALES.most)
  const kept = camera.scale / scale
  return { x: x + (camera.x - x) * kept, y: y + (camera.y - y) * kept, scale }
}

/** Pans no further than brings the box into view, with `margin` squares around it. */
export function showing(camera: Camera, view: Size, box: Box, margin = 1): Camera {
  const middle = middleOf(box)
  const slackX = Math.max(0, (view.width / camera.scale - box.width) / 2 - margin)
  const slackY = Math.max(0, (view.height / camera.scale - box.height) / 2 - margin)
  return {
    x: clamp(camera.x, middle.x - slackX, middle.x + slackX),
    y: clamp(camera.y, middle.y - slackY, middle.y + slackY),
    scale: camera.scale,
  }
}
