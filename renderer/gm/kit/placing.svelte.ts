import type { Area } from '../../../shared/activity'
import type { Id } from '../../../shared/basics'
import type { Template } from '../../../shared/map/templates'

/** A form's wish to have an area laid on the map. `PlaceOnMap` makes it, and the map's Area tool answers. */
export interface Placing {
  area: Area
  /** Whose spell or feature it is. */
  user: Id
  /** The popover that holds the form. It stays open, and keeps the keyboard. */
  box: HTMLElement | null
  placed: (caught: Id[], template: Template) => void
}

class Placings {
  wanted = $state.raw<Placing>()
}
export const placing = new Placings()
