import { z } from 'zod'
import { LIMITS } from '../basics'
import { key, line, name } from '../fields'
import { request } from './request'

export const HISTORY_LINES = 200

const preferences = z.object({
  theme: z.enum(['dark', 'light', 'system']),
  zoom: z.number().min(0.5).max(2),
  /** The GM's own keys by action, over the defaults. An empty list leaves an action without a key. */
  keys: z.record(key, z.array(z.string().min(1).max(40)).max(4)),
})

const place = z.object({
  x: z.number().int(),
  y: z.number().int(),
  width: z.number().int().positive(),
  height: z.number().int().positive(),
  maximized: z.boolean(),
  fullScreen: z.boolean(),
})

export const settingsSchema = preferences.extend({
  /** Lines typed in the command bar, oldest first. */
  history: z.array(line).max(HISTORY_LINES),
  windows: z.record(key, place),
})
export type Settings = z.infer<typeof settingsSchema>
export type Preferences = z.infer<typeof preferences>
export type Place = z.infer<typeof place>

export const DEFAULT_SETTINGS: Settings = { theme: 'dark', zoom: 1, keys: {}, history: [], windows: {} }

export const MENUS = ['File', 'Edit', 'Fight', 'Time', 'Players', 'View', 'Help'] as const
const menuAction = z.object({
  id: key,
  label: name,
  menu: z.enum(MENUS),
  /** A line divides neighbours whose groups differ. */
  group: name.optional(),
  /** Shown beside the label, as in "Ctrl+Shift+Z". The window itself listens for it. */
  key: z.string().max(40).optional(),
})
export type MenuAction = z.infer<typeof menuAction>

export interface About {
  version: string
  electron: string
  dataFolder: string
  licence: string
  /** The libraries and fonts that are part of the app. */
  libraries: { name: string; version: string; identifier?: string; text?: string }[]
}

const nothing = z.object({})

export const appRequests = {
  'settings.get': request(nothing).gives<Settings>(),
  /** Adds a line to the command bar's history. */
  'settings.remember': request(z.object({ line })).gives(),
  /** Asks for a picture and stores it. It is then served at `/images/<name>`. Null when cancelled. */
  'image.pick': request(nothing).gives<string | null>(),
}

export const desktopRequests = {
  'settings.set': request(preferences.partial()).gives<Preferences>(),
  /** The window's actions, for the native menu. A click comes back as `menu` news. */
  'menu.set': request(z.object({ actions: z.array(menuAction).max(300) })).gives(),
  'app.about': request(nothing).gives<About>(),
  'app.reveal': request(z.object({ what: z.enum(['data', 'errorLog']) })).gives(),
  'clipboard.write': request(z.object({ text: z.string().max(100 * LIMITS.text) })).gives(),
}

/** What the main process sends unasked, by name. */
export type AppNews = {
  settings: Preferences
  /** The id of the action that was picked in the native menu. */
  menu: string
  /** Something went wrong outside any request: a sentence for the GM. */
  trouble: string
  /** What the rules remarked on a player's step. */
  notice: string
}
