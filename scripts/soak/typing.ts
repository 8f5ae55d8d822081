// Types without a pause until the app is killed or quits, and compares what the field shows afterwards.
import type { Locator, Page } from '@playwright/test'
import { ok } from 'node:assert'
import { randomInt } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Leadscreen } from '../../e2e/launch'

/** What a kill may cost. */
const MAY_LOSE_MS = 1000

interface Place {
  screen: string
  /** Opens it the first time. */
  begin?: (gm: Page) => Promise<unknown>
  /** Opens it both times. */
  open?: (gm: Page) => Promise<unknown>
  label: string
  /** The button that puts it away. */
  end?: string
}

const press = (gm: Page, name: string) => gm.getByRole('button', { name, exact: true }).first().click()
const show = (gm: Page, name: string) =>
  gm.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name }).click()

const PLACES = {
  note: { screen: 'Notes', label: 'Note' },
  sheet: {
    screen: 'Party',
    open: (gm) => gm.getByRole('main').getByRole('rowheader').getByRole('button').first().click(),
    label: 'Name',
    end: 'Cancel',
  },
  'stat block': { screen: 'Bestiary', begin: (gm) => press(gm, 'New monster'), label: 'Senses', end: 'Cancel' },
  title: { screen: 'Summaries', label: 'Title' },
  track: { screen: 'Homebrew', begin: (gm) => press(gm, 'New track'), label: 'Name', end: 'Discard' },
} satisfies Record<string, Place>

async function fieldOf(gm: Page, place: Place, first: boolean): Promise<Locator> {
  await show(gm, place.screen)
  if (first) await place.begin?.(gm)
  await place.open?.(gm)
  return gm.getByRole('textbox', { name: place.label, exact: true }).first()
}

/** A note is in an editor, which is no form field. */
const textIn = (field: Locator) => field.evaluate((one) => ('value' in one ? String(one.value) : one.textContent))

/** Each `round` takes the next place, and every third is a quit. Gives what it did, and throws at a loss. */
export async function typeAndStop(app: Leadscreen, round: number): Promise<string> {
  const [name, place]: [string, Place] = Object.entries(PLACES)[round % Object.keys(PLACES).length]!
  const how = round % 3 === 2 ? 'close' : 'kill'
  let field = await fieldOf(app.gm, place, true)
  // The party is listed by name, and the sheet must stay its first.
  await field.fill(`Aa${round}`)

  const shown: { text: string; at: number }[] = []
  const until = Date.now() + randomInt(1.5 * MAY_LOSE_MS, 3 * MAY_LOSE_MS)
  while (Date.now() < until) {
    await sleep(randomInt(40, 150))
    await app.gm.keyboard.type(String.fromCharCode(randomInt(97, 123)))
    shown.push({ text: await textIn(field), at: Date.now() })
  }
  const safeUntil = how === 'kill' ? Date.now() - MAY_LOSE_MS : Infinity
  const least = shown.findLast(({ at }) => at <= safeUntil)?.text ?? ''
  const last = shown.at(-1)!.text

  field = await fieldOf(await app.restart(how), place, false)
  let found = ''
  for (let tries = 20; tries > 0 && !found; tries--) found = await sleep(100).then(() => textIn(field))
  ok(found.startsWith(least) && last.startsWith(found), `The ${name} showed “${last}”, and after a ${how} “${found}”.`)
  if (place.end) await press(app.gm, place.end)
  await show(app.gm, 'Play')
  return how === 'kill' ? `typing a ${name}` : 'typing, by a quit'
}
