// Reads a test table as the GM's window would show it.
import fc from 'fast-check'
import { expect } from 'vitest'
import type { Action, ListItem, Panel } from '../../shared/views/panel'
import { testOf, type D20 } from '../core/rolls/d20'
import { ofKind } from '../core/creatures/effects'
import { openOffers } from '../core/rolls/questions'
import { sheetOf } from '../core/creatures/sheet'
import { script, type TestTable } from '../script/testing'

export const sheet = (t: TestTable, name: string) => sheetOf(t.creature(name), t.world)
export const d20 = (t: TestTable, name: string, roll: D20) => testOf(t.creature(name), roll, t.world)
export const dcs = (t: TestTable, name: string) => t.show(`@${name}`).due.map(({ dc }: { dc?: number }) => dc)
export const due = (t: TestTable, name: string) => t.show(`@${name}`).due.map(({ what }: { what: string }) => what)
export const offers = (t: TestTable) => openOffers(t.world).map(({ choices }) => choices.map(({ label }) => label))

export const notes = (t: TestTable, name: string) =>
  ofKind(sheet(t, name).effects, 'note')
    .map(({ change }) => change.text)
    .join('. ')

/** A creature's panel, or with no name the campaign's board. */
export function panel(t: TestTable, id: string, name?: string): Panel | undefined {
  const { world } = t
  const creature = name ? t.creature(name) : null
  const panels = creature
    ? world.book.contributionsFor('panel', creature).map((of) => of(creature, world))
    : world.book.contributionsFor('board', null).map((of) => of(world))
  return panels.find((one) => one?.id === id)
}

export const itemsIn = (shown?: Panel): ListItem[] =>
  shown?.parts.flatMap((part) => ('items' in part ? part.items : [])) ?? []

export const actionsIn = (shown?: Panel): Action[] => [
  ...itemsIn(shown).flatMap(({ actions = [] }) => actions),
  ...(shown?.parts.flatMap((part) => ('actions' in part ? part.actions : [])) ?? []),
]

/** Presses a button, with its form's own values and then these. */
export function press(t: TestTable, shown: Panel | undefined, label: string, values: object = {}) {
  const action = actionsIn(shown).find((one) => one.label.startsWith(label))
  if (!action) throw new Error(`No “${label}” among ${actionsIn(shown).map((one) => one.label)}`)
  const filled = Object.fromEntries(action.fields?.map(({ name, value }) => [name, value]) ?? [])
  return t.run({ ...action.command, ...filled, ...values } as never)
}

export const hits = (t: TestTable) => t.table.events().filter(({ type }) => type === 'hit')
export const takeBack = (t: TestTable, place = -1) => t.run({ type: 'hit.takeBack', event: hits(t).at(place)!.id })
export const told = (t: TestTable) => JSON.stringify(t.show('players'))

/** Jim ends the same after one skip as after that time in random steps, each of up to `longest` minutes. */
export function expectSkipEqualsSteps(scene: string, longest: number, seed: number): void {
  const minutes = fc.array(fc.integer({ min: 1, max: longest }), { minLength: 2, maxLength: 5 })
  const property = fc.property(fc.integer(), minutes, (dice, steps) => {
    const whole = script(scene, dice).play(`wait ${steps.reduce((a, b) => a + b)}m`)
    const stepped = script(scene, dice).play(...steps.map((step) => `wait ${step}m`))
    expect(stepped.show('@jim')).toEqual(whole.show('@jim'))
  })
  fc.assert(property, { seed, numRuns: 15 })
}
