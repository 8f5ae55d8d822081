import type { BrowserWindow, BrowserWindowConstructorOptions, FileFilter } from 'electron'
import type { z } from 'zod'
import type { News } from '../../shared/requests'
import type { Request } from '../../shared/requests/request'
import type { GmUpdate } from '../../shared/views/gm'
import type { Data } from '../store'
import type { Table } from '../table/table'
import type { Aside } from '../service/queue'

export interface WindowOptions extends Omit<BrowserWindowConstructorOptions, 'webPreferences'> {
  /** `gm` and `player` load their page with their preload, keep their place and come back after a crash. */
  page: 'gm' | 'player'
}

/** What every area's handlers are given. */
export interface App {
  readonly folder: string
  readonly data: Data
  /** The open campaign's. With none open, reading it refuses the request. */
  readonly table: Table
  readonly hasTable: boolean
  /** Where the GM's commands wait for a long skip. */
  readonly aside: Aside
  openTable(table: Table): void
  closeTable(): void
  /** Hears of every step, undo and redo, and of every opening and closing, which is when `switched` is true. */
  onChange(listener: (switched: boolean) => void): void
  /** Null once it has closed. */
  readonly gmWindow: BrowserWindow | null
  send<Name extends Exclude<keyof News, 'view'>>(name: Name, news: News[Name]): void
  show(update: GmUpdate): void
  createWindow(options: WindowOptions): BrowserWindow
  /** Shows a whole HTML document in a hidden window without scripts, for as long as `use` takes. */
  withDocument<Value>(html: string, use: (window: BrowserWindow) => Promise<Value>): Promise<Value>
  /** Whether the players' window may load a stored image. None, until the display says otherwise. */
  playersSeeImage: (name: string) => boolean
  /** Empty when cancelled. */
  chooseFiles(options: { title: string; filters?: FileFilter[]; many?: boolean; folders?: boolean }): Promise<string[]>
  /** Null when cancelled. `name` is the file name to offer. */
  chooseSavePath(options: { title: string; name: string; filters?: FileFilter[] }): Promise<string | null>
  logError(doing: string, error: unknown): void
  /** Quitting waits for these. */
  beforeQuit(finish: () => unknown): void
}

type Answer<Reply> = Reply extends null ? Reply | void : Reply

/** A handler gets checked input, and answers with a value or throws a refusal. */
export type Handlers<Requests extends Record<string, Request<z.ZodType, unknown>>> = {
  [Name in keyof Requests]: (
    input: z.infer<Requests[Name]['input']>,
  ) => Answer<Required<Requests[Name]>['reply']> | Promise<Answer<Required<Requests[Name]>['reply']>>
}
