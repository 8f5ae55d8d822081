import type { Point } from '../../../../shared/map/grid'

export type Held = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>

/** What follows a press on the map. Without `move` it is a click, and dragging pans instead. */
export interface Gesture {
  move?: (at: Point, held: Held) => void
  /** Space, or the right button, while it is under way. */
  pin?: () => void
  drop: (at: Point, held: Held) => unknown
  /** Always last, after the drop has been answered or in its place. */
  end?: () => void
}

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }
export const arrowOf = ({ key, ctrlKey, metaKey }: KeyboardEvent): Point | undefined =>
  ctrlKey || metaKey ? undefined : ARROWS[key]

export const squareAt = ([x, y]: Point): Point => [Math.floor(x), Math.floor(y)]
export const shifted = ([x, y]: Point, [across, down]: Point, by = 1): Point => [x + across * by, y + down * by]
export const isWithin = ([x, y]: Point, { at, side }: { at: Point; side: number }): boolean =>
  x >= at[0] && y >= at[1] && x < at[0] + side && y < at[1] + side
