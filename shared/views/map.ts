// The GM's map. Its parts are sent apart, so that a token's move does not send the walls or the fog again.
import type { Id } from '../basics'
import type { Mask } from '../map/cells'
import type { Picture, Segment, Space } from '../map/grid'

export interface MapView {
  id: Id
  name: string
  columns: number
  rows: number
  /** Null on a blank grid. */
  picture: Picture | null
  /** How far characters reveal what they see, in feet, once the map has walls. 0 is off. */
  sight: number
}

export interface Wall extends Segment {
  id: Id
  /** A window is a door that stays open. */
  door?: 'open' | 'closed'
}

/** The creature's row has the rest. */
export interface Token extends Space {
  id: Id
  /** In feet. */
  speed: number
}

export interface MapZone {
  /** The zone's, whose name, hazard and creatures are in the view's `zones`. */
  id: Id
  shape: Mask
  /** Its fog lifts as a character comes in. */
  reveals: boolean
  page: Id | null
  encounter: Id | null
  /** Whether players see it. Only a lasting area has this: a place is never shown. */
  shown?: boolean
}

/** Where one monster of a saved encounter will stand. */
export interface PlannedToken extends Space {
  encounter: Id
  row: Id
  /** Which of the row's monsters, from 0. */
  index: number
  name: string
}

export interface MapViews {
  maps: { id: Id; name: string }[]
  /** The present map. The parts below are empty without one. */
  map: MapView | null
  mapWalls: Wall[]
  /** What has been revealed. */
  mapRevealed: Mask
  mapZones: MapZone[]
  mapTokens: Token[]
  /** Zones that go with a token: the squares of `squaresNear(token, feet)`. */
  mapAuras: { zone: Id; creature: Id; feet: number }[]
  /** Of the encounters that are not at the table. */
  mapPlans: PlannedToken[]
  /** Whether players have the Geiger counter. Null where no rule gives it a reading. */
  geiger: boolean | null
}

/** All that a Geiger counter tells players. */
export interface GeigerReading {
  /** From 0, background, to 3. */
  strength: number
  word: string
}
