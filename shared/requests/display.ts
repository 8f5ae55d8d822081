import { z } from 'zod'
import type { Id } from '../basics'
import type { Command } from '../commands'
import type { Cut } from '../map/tiles'
import type { Handout, HealthMode, PlayerUpdate, SceneChoice, Steering } from '../views/player'
import { request } from './request'

/** The players' window, which belongs to this computer and to no campaign. */
export interface WindowStatus {
  open: boolean
  blackout: boolean
  fullScreen: boolean
  /** Null for a window that the GM places. */
  display: number | null
  displays: { id: number; label: string }[]
}

export const DIAGONALS = { least: 10, most: 200 }

export const tvChoices = z.object({
  /** Players go on seeing what they saw, whatever the GM does. */
  hold: z.boolean(),
  sound: z.boolean(),
  oneInch: z.boolean(),
  /** The screen's, in inches. */
  diagonal: z
    .number()
    .min(DIAGONALS.least, `A screen has at least ${DIAGONALS.least} inches`)
    .max(DIAGONALS.most, `A screen has at most ${DIAGONALS.most} inches`),
})
export type TvChoices = z.infer<typeof tvChoices>

export interface TvStatus extends TvChoices {
  steering: Steering
  showsMap: boolean
}

export const mapBox = z.object({
  x: z.number(),
  y: z.number(),
  width: z.number().positive(),
  height: z.number().positive(),
})

/** What the GM's window is to cut from a map's picture. It replaces the order before it. */
export interface TileOrder {
  image: string
  cuts: (Cut & { ticket: number })[]
}

const cutTile = z.object({ ticket: z.number(), src: z.string().startsWith('data:image/jpeg;base64,') })
export type CutTile = z.infer<typeof cutTile>
export const cutTiles = z.array(cutTile)

/** For the GM's window, with a port to answer on: whether that image decodes, or to cut its tiles. Null ends the cutting. */
export type PictureJob = { check: string } | { cut: string | null }

/** Something that players have not been told, with the command that tells them. */
export interface Secret {
  who: string
  label: string
  reveal: Command
}

export interface Choices {
  scene: SceneChoice
  scenes: SceneChoice[]
  health: HealthMode
  timer: number | null
  /** Of the handout that is showing, if it has several pages. */
  paging: { page: number; pages: number } | null
  handouts: (Handout & { id: Id; showing: boolean })[]
  secrets: Secret[]
}

const nothing = z.object({})

export const playerWindowRequests = {
  'display.status': request(nothing).gives<WindowStatus & TvStatus>(),
  'display.open': request(z.object({ open: z.boolean() })).gives(),
  /** Not a command, so that undoing a slip does not first lift the blackout that hides it. */
  'display.blackout': request(z.object({ on: z.boolean() })).gives(),
  'display.pick': request(z.object({ display: z.number().nullable() })).gives(),
  'display.fullScreen': request(z.object({ on: z.boolean() })).gives(),
  /** While on, the GM window is sent what the players' window is, as `display.preview`. */
  'display.watch': request(z.object({ on: z.boolean() })).gives(),
  'display.set': request(tvChoices.partial()).gives(),
  'display.steer': request(z.object({ to: z.union([z.enum(['turn', 'revealed']), mapBox]) })).gives(),
  /** Shows the pointer there for a moment. */
  'display.point': request(z.object({ at: z.tuple([z.number(), z.number()]) })).gives(),
  /** What is still to be cut, for those who wait until players have it all. */
  'tiles.order': request(nothing).gives<TileOrder | null>(),
}

export const displayRequests = {
  'display.choices': request(nothing).gives<Choices>(),
}

/** What the main process sends unasked, by name. */
export type DisplayNews = {
  'display.status': WindowStatus & TvStatus
  'display.preview': PlayerUpdate
}
