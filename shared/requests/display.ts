import { z } from 'zod'
import type { Id } from '../basics'
import type { Command } from '../commands'
import type { Handout, HealthMode, PlayerUpdate, SceneChoice } from '../views/player'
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
  'display.status': request(nothing).gives<WindowStatus>(),
  'display.open': request(z.object({ open: z.boolean() })).gives(),
  /** Not a command, so that undoing a slip does not first lift the blackout that hides it. */
  'display.blackout': request(z.object({ on: z.boolean() })).gives(),
  'display.pick': request(z.object({ display: z.number().nullable() })).gives(),
  'display.fullScreen': request(z.object({ on: z.boolean() })).gives(),
  /** While on, the GM window is sent what the players' window is, as `display.preview`. */
  'display.watch': request(z.object({ on: z.boolean() })).gives(),
}

export const displayRequests = {
  'display.choices': request(nothing).gives<Choices>(),
}

/** What the main process sends unasked, by name. */
export type DisplayNews = { 'display.status': WindowStatus; 'display.preview': PlayerUpdate }
