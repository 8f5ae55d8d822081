// A line touches only whom it names, or whom the manual says.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Refusal } from '../../shared/refusal'
import { readLine, verbsOf, type Pointing } from './read'
import { script, type TestTable } from './testing'

const SCENE = `rolls ask
pc Ann level 5 hp 90 con 14
pc Borin level 5 hp 90
pc Cora level 5 hp 90
npc Hulk hp 200
npc Rex hp 200`
const NAMES = ['ann', 'borin', 'cora', 'hulk', 'rex']
const ORDER = NAMES.map((name, place) => `init ${20 - place} @${name}`)

const fight = (...lines: string[]) => script(SCENE).play(...ORDER, 'start', ...lines)

function commandsOf(t: TestTable, line: string, pointing: Pointing) {
  const reading = readLine(line, t.world, t.table.library, pointing)
  return 'commands' in reading ? reading.commands : []
}

/** As the window sends it with nobody picked: whoever acts is in the middle. */
function type(t: TestTable, line: string): TestTable {
  t.run(...commandsOf(t, line, { shown: t.world.state.fight.active ?? undefined }))
  return t
}

const hitPoints = (t: TestTable) => NAMES.map((name) => t.show(`@${name}`).hp)

describe('with nobody picked, while Ann acts', () => {
  test('a line that needs someone and names nobody is for her', () => {
    expect(hitPoints(type(fight(), 'dmg 5'))).toEqual([85, 90, 90, 200, 200])
  })

  test('a line that names someone is not', () => {
    expect(hitPoints(type(fight(), 'dmg 28 fire half @borin'))).toEqual([90, 76, 90, 200, 200])
    expect(hitPoints(type(fight(), 'dmg 28 fire half @monsters'))).toEqual([90, 90, 90, 186, 186])
    expect(() => type(fight(), 'dmg 5 by @ann')).toThrow('Say who')
  })

  test('“init roll” is for all who have none', () => {
    const t = fight()
    expect(commandsOf(t, 'init roll', { shown: t.creature('ann').id })).toEqual([{ type: 'initiative.roll' }])
  })

  test('“answer” settles the oldest roll of all', () => {
    const t = type(fight('save dex 15 @cora', 'save dex 15 @ann'), 'answer 12')
    expect([t.show('@cora').due.length, t.show('@ann').due.length]).toEqual([0, 1])
  })

  test('“choose” finds the question, whoever has it', () => {
    const t = type(fight('add adult red dragon init 0', 'next'), 'choose tail attack')
    expect(t.log.join('\n')).toMatch(/Dragon.*Tail Attack/)
  })
})

test('a picked part is aimed at, and so is a part that takes half', () => {
  const t = script('rules big-beasties\nadd adult red dragon')
  const { id } = t.creature('dragon')
  expect(commandsOf(t, 'dmg 5', { selection: [id], aims: { [id]: 'p' } })).toMatchObject([{ targets: [{ aim: 'p' }] }])
  t.play('dmg 20 half @dragon/wings')
  expect(t.show('@dragon').pools.find(({ name }) => name === 'Wings').hp).toBe(32)
})

test.each([
  ['cond poisoned 3', { name: 'poisoned', rounds: 3 }],
  ['cond poi 3 save con 13', { name: 'poisoned', rounds: 3, save: { dc: 13 } }],
  ['cond poisoned 1h 30m', { seconds: 5400 }],
  ['cond exh', { type: 'exhaustion.add' }],
  ['cond exhaustion 2', { type: 'exhaustion.set', level: 2 }],
  ['tag Room 12', { name: 'Room 12' }],
  ['dmg 2d6+3 sl + 1d6 poi', { damage: [{ damageType: 'slashing' }, { damageType: 'poison' }] }],
  ['ongoing 5 fire 3r', { name: 'Ongoing fire', rounds: 3, changes: [{ dice: '5', type: 'fire' }] }],
])('%j reads as the forms read it', (line, command) => {
  expect(commandsOf(script(SCENE), `${line} @ann`, {})).toMatchObject([command])
})

test('any verb’s commands are for those named, else the picked, and only then for whoever acts', () => {
  const t = script('rules hero-points alignment injuries element-133 radiation-5e mutations intoxication plasmids')
  t.play(SCENE, ...ORDER, 'start', 'zone Pump hall low', 'save dex 15 @cora', 'save dex 15 @all')
  const idOf = (name: string) => t.creature(name).id
  const shown = idOf('ann')
  /** Each usage line less its creatures, and the forms whose meaning for nobody is not whoever acts. */
  const ownMeaning = ['init roll', 'answer 9', 'answer pass', 'rest long']
  const usages = verbsOf(t.world).map(({ usage }) => usage.replace(/( by| before)? @\S+/g, ''))
  const someNames = fc.subarray(NAMES, { maxLength: 2 })
  let read = 0

  const property = fc.property(
    fc.constantFrom(...usages, ...ownMeaning),
    someNames,
    someNames,
    fc.constantFrom('', '', 'half', 'by', 'until'),
    fc.constantFrom(...NAMES),
    (start, named, picked, word, other) => {
      const line = [start, ...named.map((name) => `@${name}`), word && `${word} @${other}`].join(' ')
      let commands
      try {
        commands = commandsOf(t, line, { selection: picked.map(idOf), shown })
      } catch (error) {
        if (error instanceof Refusal) return
        throw error
      }
      read++
      const meant = named.length > 0 ? [...named] : [...picked]
      if (word) meant.push(other)
      if (meant.length === 0 && ownMeaning.includes(start)) {
        expect(commands).toEqual(commandsOf(t, line, {}))
        return
      }
      const allowed = meant.length > 0 ? meant : ['ann']
      // Without `by`, whoever acts is a spell's caster, and no target.
      const aimed = commands.map((one) => (one.type.startsWith('spell.') ? { ...one, creature: '' } : one))
      const touched = NAMES.filter((name) => JSON.stringify(aimed).includes(`"${idOf(name)}"`))
      expect(allowed, line).toEqual(expect.arrayContaining(touched))
    },
  )
  fc.assert(property, { seed: 8, numRuns: 8000 })
  expect(read).toBeGreaterThan(1500)
})
