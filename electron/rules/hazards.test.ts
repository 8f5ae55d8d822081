// Radiation, mutations and plasmids together, worked through the buttons that their panels offer.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Refusal } from '../../shared/refusal'
import { everyone } from '../core/creatures/roster'
import { sheetOf } from '../core/creatures/sheet'
import { script } from '../script/testing'

const SYSTEMS = ['radiation-5e', 'radiation-35e', 'mutations', 'plasmids', 'third-edition']
const LINES = [
  'wait 50m',
  'wait 1d',
  'rest long',
  'start',
  'next',
  'end',
  'dmg 4 @ann',
  'heal 9 @ann',
  'enter Core @ann',
]

function buttonsOf(world) {
  const own = (name) => world.book.contributions(name).flatMap(([{ id }, give]) => (SYSTEMS.includes(id) ? give : []))
  const panels = [
    ...everyone(world).flatMap((creature) => own('panel').map((panel) => panel(creature, world))),
    ...own('board').map((board) => board(world)),
  ]
  const parts = panels.flatMap((panel) => panel?.parts ?? [])
  return parts.flatMap((part) => part.actions ?? part.items?.flatMap((item) => item.actions ?? []) ?? [])
}

function valueOf(field, pick, world) {
  if (field.input === 'choice') return field.options[pick % field.options.length].value
  if (field.input === 'creatures') return everyone(world).map(({ id }) => id)
  if (field.input === 'duration') return (1 + (pick % 9)) * 1800
  return { number: pick % 4, check: pick % 2 === 0, text: '1d4' }[field.input]
}

test.each([
  ['2014', 'radiation-5e', 'low'],
  ['2024', 'radiation-35e', 'mild'],
  ['3.5', 'radiation-35e', 'dangerous'],
  ['3.5', 'radiation-5e', 'heavy'],
])('in %s with %s, every button works, and undo takes it all back', (edition, model, level) => {
  const steps = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 40, maxLength: 40 })
  fc.assert(
    fc.property(fc.integer(), steps, (seed, picks) => {
      const t = script(`edition ${edition}\nrules ${model} mutations plasmids\nrolls auto`, seed)
      t.play('pc Ann level 8 hp 300 str 20 dex 20 con 24', 'npc Rat cr 6 hp 300', `zone Core ${level}`)
      const states = [t.world.state]
      for (const [which, pick] of picks) {
        if (which % 3 === 0) {
          try {
            t.play(LINES[pick % LINES.length])
          } catch (error) {
            if (!(error instanceof Refusal)) throw error
          }
        } else {
          const buttons = buttonsOf(t.world)
          const { command, fields = [] } = buttons[which % buttons.length]
          t.run({ ...command, ...Object.fromEntries(fields.map((one) => [one.name, valueOf(one, pick, t.world)])) })
        }
        for (const one of everyone(t.world)) expect(one.hp).toBeLessThanOrEqual(sheetOf(one, t.world).maxHp.value)
        if (t.world.state !== states.at(-1)) states.push(t.world.state)
      }
      for (const before of states.slice(0, -1).reverse()) expect(t.play('undo').world.state).toEqual(before)
    }),
    { seed: 3, numRuns: 4, endOnFailure: true },
  )
})
