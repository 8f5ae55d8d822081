// Which part of the map the players' screen shows. It keeps no memory, so the GM's preview shows the same.
import type { Box } from '../../../shared/map/cells'
import type { Space } from '../../../shared/map/grid'
import type { Framing } from '../../../shared/views/player'
import { clamp, fitting, middleOf, type Camera, type Size } from '../../map/camera'

/** Squares across the screen. With more, a token cannot be read from the sofa; with fewer, a small room is all blur. */
const ACROSS = { most: 32, least: 16 }

export const boxOf = ({ at: [x, y], side }: Space): Box => ({ x, y, width: side, height: side })

export function around(boxes: Box[], margin = 0): Box | undefined {
  if (boxes.length === 0) return undefined
  const x = Math.min(...boxes.map((box) => box.x)) - margin
  const y = Math.min(...boxes.map((box) => box.y)) - margin
  const right = Math.max(...boxes.map((box) => box.x + box.width)) + margin
  const bottom = Math.max(...boxes.map((box) => box.y + box.height)) + margin
  return { x, y, width: right - x, height: bottom - y }
}

/** Along one axis: near the focus, without showing more darkness than it must. */
function middleNear(focus: number, start: number, length: number, inView: number): number {
  if (length <= inView) return start + length / 2
  // By strides, so that a short step leaves the view where it is.
  const stride = Math.max(1, Math.floor(inView / 3))
  return clamp(Math.round(focus / stride) * stride, start + inView / 2, start + length - inView / 2)
}

/** `known` holds all that players see, and `focus` whoever the view follows. */
export function cameraFor({ steering, squaresAcross }: Framing, view: Size, known: Box, focus = known): Camera {
  const inch = squaresAcross ? view.width / squaresAcross : undefined
  const whole = fitting(typeof steering === 'string' ? known : steering, view)
  if (typeof steering !== 'string') return { ...whole, scale: inch ?? whole.scale }
  const closest = Math.min(whole.scale, view.width / ACROSS.least)
  if (steering === 'revealed') return { ...whole, scale: inch ?? closest }
  const readable = Math.min(view.width / ACROSS.most, fitting(focus, view).scale / 1.5)
  const scale = inch ?? Math.max(closest, readable)
  const { x, y } = middleOf(focus)
  return {
    x: middleNear(x, known.x, known.width, view.width / scale),
    y: middleNear(y, known.y, known.height, view.height / scale),
    scale,
  }
}
