// Fingers on the map: one pans, two pinch, and a touch that does not wander is a tap. Places are in the element's pixels.
import type { Attachment } from 'svelte/attachments'
import { on } from 'svelte/events'
import type { Point } from '../../../shared/map/grid'

const WANDER_PX = 10
const WHEEL_PX_TO_DOUBLE = 300

interface Gestures {
  /** What was at `from` is now at `to`, and so many times as large. */
  move(from: Point, to: Point, zoom: number): void
  tap(at: Point): void
}

const apart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1])
const between = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]

export const gestures =
  ({ move, tap }: Gestures): Attachment<HTMLElement> =>
  (element) => {
    const fingers = new Map<number, Point>()
    let mayBeTap = false

    function placeOf({ clientX, clientY }: MouseEvent): Point {
      const { left, top } = element.getBoundingClientRect()
      return [clientX - left, clientY - top]
    }

    function press(event: PointerEvent) {
      element.setPointerCapture(event.pointerId)
      fingers.set(event.pointerId, placeOf(event))
      mayBeTap = fingers.size === 1
    }

    function drag(event: PointerEvent) {
      const [from, to] = [fingers.get(event.pointerId), placeOf(event)]
      if (!from || (mayBeTap && apart(from, to) < WANDER_PX)) return
      mayBeTap = false
      fingers.set(event.pointerId, to)
      const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1]
      if (!other) return move(from, to, 1)
      move(between(from, other), between(to, other), Math.max(1, apart(to, other)) / Math.max(1, apart(from, other)))
    }

    function lift(event: PointerEvent) {
      if (fingers.delete(event.pointerId) && mayBeTap && event.type === 'pointerup') tap(placeOf(event))
    }

    const turn = (event: WheelEvent) => move(placeOf(event), placeOf(event), 2 ** (-event.deltaY / WHEEL_PX_TO_DOUBLE))

    const stops = [
      on(element, 'pointerdown', press),
      on(element, 'pointermove', drag),
      on(element, 'pointerup', lift),
      on(element, 'pointercancel', lift),
      on(element, 'wheel', turn, { passive: true }),
    ]
    return () => stops.forEach((stop) => stop())
  }
