// Reads what the GM window has been sent to show.
import type { Page } from '@playwright/test'
import type { GmBridge, InputOf, RequestName } from '../../shared/requests'
import type { GmUpdate, GmView, LogLine, Row } from '../../shared/views/gm'

interface Seen {
  view: GmView
  rows: Record<string, Row>
  log: LogLine[]
}
type GmWindow = Window & { leadscreen: GmBridge; seen: Seen }

export const followView = (page: Page): Promise<unknown> =>
  page.evaluate(() => {
    const gm = window as unknown as GmWindow
    gm.leadscreen.listen('view', (json) => {
      const { reset, view, rows, goneRows, log }: GmUpdate = JSON.parse(json)
      if (reset) gm.seen = { view: {} as GmView, rows: {}, log: [] }
      if (!gm.seen) return
      Object.assign(gm.seen.view, view)
      for (const row of rows) gm.seen.rows[row.id] = row
      for (const id of goneRows) delete gm.seen.rows[id]
      if (log) gm.seen.log = [...(log.replace ? [] : gm.seen.log), ...log.lines]
    })
    return gm.leadscreen.ask('view.open', {})
  })

export async function shownIn(page: Page) {
  const seen = await page.evaluate(() => JSON.stringify((window as unknown as GmWindow).seen))
  const { view, rows, log } = JSON.parse(seen) as Seen
  const { setup, session, clock, turn, order, offstage, paused, cards, coming, boards, zones, skip } = view
  const table = { session, clock, turn, order, offstage, paused, cards, coming, boards, zones, skip }
  const map = [view.mapTokens, view.mapRevealed, view.mapWalls, view.mapZones]
  // Old lines keep the wording that they were sent with, such as a creature's name, so only their ids are compared.
  return { name: setup.name, ...table, map, rows, log: log.slice(-30).map(({ id }) => id) }
}

export type Shown = Awaited<ReturnType<typeof shownIn>>

/** False if the request is refused. */
export const tryAsking = <Name extends RequestName>(page: Page, name: Name, input: InputOf<Name>): Promise<boolean> =>
  page.evaluate(
    async ([name, input]) => (await (window as unknown as GmWindow).leadscreen.ask(name, input as never)).ok,
    [name, input] as [RequestName, unknown],
  )
