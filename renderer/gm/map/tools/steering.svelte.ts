// Turns the pointer and the keys into a tool's gestures, and pans and zooms with what the tool leaves.
import type { Point } from '../../../../shared/map/grid'
import { clamp, toSquares } from '../../../map/camera'
import { viewing } from '../viewing.svelte'
import { arrowOf, shifted, squareAt, type Gesture, type Held } from './tool'

export interface Handlers {
  press: (at: Point, held: Held) => Gesture | undefined
  hover?: (at: Point | undefined) => void
  /** A click of the right button. */
  menu?: (at: Point) => void
  /** Is asked first, and says whether it took the key. */
  key?: (event: KeyboardEvent) => boolean
  /** The keyboard's cursor goes from corner to corner, and not from square to square. */
  onCorners?: boolean
}

/** A press that strays less than this many pixels is still a click. */
const STEADY = 4
const ZOOM_KEYS: Record<string, number> = { PageUp: 1.25, PageDown: 0.8 }

export class Steering {
  /** Where the keyboard points. */
  cursor = $state.raw<Point>()
  isPanning = $state(false)
  private gesture?: Gesture
  private pressed?: { pixel: Point; at: Point; button: number; strayed: boolean }
  private last?: Point

  constructor(
    private readonly surface: () => HTMLElement,
    private readonly tool: () => Handlers,
  ) {}

  /** A little past the map's edge, and no further. */
  private placeOf({ clientX, clientY }: MouseEvent, isFree = false): Point {
    const { left, top } = this.surface().getBoundingClientRect()
    const [x, y] = toSquares(viewing.camera, viewing.view, [clientX - left, clientY - top])
    return isFree ? [x, y] : [clamp(x, -2, viewing.size.width + 2), clamp(y, -2, viewing.size.height + 2)]
  }

  private async finish(at: Point, held: Held): Promise<void> {
    const { gesture } = this
    this.gesture = undefined
    await gesture?.drop(at, held)
    // What was drawn stays until the answer has taken its place, unless the next gesture has begun.
    if (!this.gesture) gesture?.end?.()
  }

  private release(): void {
    this.pressed = undefined
    this.isPanning = viewing.isPressed = false
  }

  cancel = (): void => {
    this.gesture?.end?.()
    this.gesture = undefined
    this.release()
  }

  down = (event: PointerEvent): void => {
    this.cancel()
    this.cursor = undefined
    ;(event.target as Element).setPointerCapture(event.pointerId)
    const { clientX, clientY, button } = event
    this.pressed = { pixel: [clientX, clientY], at: this.placeOf(event, true), button, strayed: false }
    viewing.isPressed = true
    if (button === 0) this.gesture = this.tool().press(this.placeOf(event), event)
  }

  move = (event: PointerEvent): void => {
    const { pressed, gesture } = this
    const at = (this.last = this.placeOf(event))
    if (!pressed) return gesture ? undefined : this.tool().hover?.(at)
    // A second button makes no pointerdown of its own.
    if (event.button === 2 && event.buttons === 3) gesture?.pin?.()
    pressed.strayed ||= Math.hypot(event.clientX - pressed.pixel[0], event.clientY - pressed.pixel[1]) > STEADY
    if (!pressed.strayed) return
    if (gesture?.move) return gesture.move(at, event)
    const [x, y] = shifted(pressed.at, this.placeOf(event, true), -1)
    this.isPanning = true
    viewing.look({ ...viewing.camera, x: viewing.camera.x + x, y: viewing.camera.y + y })
  }

  up = (event: PointerEvent): void => {
    const { pressed, isPanning } = this
    if (isPanning) return this.cancel()
    this.release()
    if (pressed?.button === 2) this.tool().menu?.(this.placeOf(event))
    else if (pressed) void this.finish(this.placeOf(event), event)
  }

  leave = (): void => {
    if (!this.pressed && !this.cursor) this.tool().hover?.(undefined)
  }

  wheel = (event: WheelEvent): void => {
    event.preventDefault()
    // A pinch comes as small turns with Ctrl.
    viewing.zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), this.placeOf(event, true))
  }

  private stepCursor(step: Point, event: KeyboardEvent): void {
    const { camera, size } = viewing
    const inset = this.tool().onCorners ? 0 : 0.5
    const start = shifted(squareAt(this.last ?? [camera.x, camera.y]), [inset, inset])
    const [x, y] = shifted(this.cursor ?? start, step, event.altKey ? 0.5 : 1)
    const at: Point = [clamp(x, inset, size.width - inset), clamp(y, inset, size.height - inset)]
    this.cursor = this.last = at
    viewing.show({ at, side: 0 })
    if (this.gesture) this.gesture.move?.(at, event)
    else this.tool().hover?.(at)
  }

  /** Enter or Space is the button: once to press it, and once more to let go. */
  private click(event: KeyboardEvent): void {
    if (!this.cursor) this.stepCursor([0, 0], event)
    const at = this.cursor ?? [0, 0]
    const isBeginning = !this.gesture
    this.gesture ??= this.tool().press(at, event)
    if (!isBeginning || !this.gesture?.move) void this.finish(at, event)
  }

  private takes(event: KeyboardEvent): boolean {
    const { key, shiftKey } = event
    const [step, zoom] = [arrowOf(event), ZOOM_KEYS[key]]
    const { camera } = viewing
    if (key === 'Escape' && this.gesture) this.cancel()
    else if (this.pressed) this.gesture?.[key === ' ' ? 'pin' : 'move']?.(this.last ?? this.pressed.at, event)
    else if (step && shiftKey) viewing.look({ ...camera, x: camera.x + 3 * step[0], y: camera.y + 3 * step[1] })
    else if (zoom) viewing.zoom(zoom)
    else if (key === 'Home') viewing.fit()
    else if (this.tool().key?.(event)) return true
    else if (step) this.stepCursor(step, event)
    else if (key === 'Enter' || key === ' ') this.click(event)
    else if (key === 'Escape' && (viewing.putting || viewing.tool !== 'move')) viewing.use('move')
    else return false
    return true
  }

  keydown = (event: KeyboardEvent): void => {
    if (!this.takes(event)) return
    event.preventDefault()
    event.stopPropagation()
  }
}
