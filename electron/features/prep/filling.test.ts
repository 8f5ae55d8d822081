import { expect, test } from 'vitest'
import { script, srdLibrary } from '../../script/testing'
import { encounterView } from '../../views/prep/encounters'

const MARKS = {
  '5e': ['Easy', 'Medium', 'Hard', 'Deadly'],
  '5e-2024': ['Low', 'Moderate', 'High'],
  '3.5e': ['Challenging', 'Very difficult', 'Overpowering'],
}
const create = { type: 'encounter.create', encounter: 'e', name: 'Crypt' }
const fill = (more) => ({ type: 'encounter.fill', encounter: 'e', levels: [3, 3, 3, 3], ...more })
const rowsOf = (view) => view.waves.flatMap(({ rows }) => rows)

test.each(Object.entries(MARKS))('in %s, each difficulty is met with the type asked for', (preset, marks) => {
  for (const level of [1, 4, 9, 15]) {
    for (const difficulty of marks) {
      const [t, levels] = [script(`preset ${preset}`, level), Array(4).fill(level)]
      t.run(create, fill({ difficulty, kind: 'undead', levels }))
      const view = encounterView(t.world, srdLibrary, 'e', levels)
      expect(view.difficulty.label).toBe(difficulty)
      expect(new Set(rowsOf(view).map(({ block }) => srdLibrary.block(block).type))).toEqual(new Set(['undead']))
    }
  }
})

test('what is there stays and counts, and filling twice is refused', () => {
  const t = script()
  t.run(
    create,
    { type: 'encounter.add', encounter: 'e', block: 'srd:ogre' },
    fill({ difficulty: 'Deadly', kind: 'goblinoid' }),
  )
  const view = encounterView(t.world, srdLibrary, 'e', [3, 3, 3, 3])
  expect([rowsOf(view)[0].block, view.difficulty.label]).toEqual(['srd:ogre', 'Deadly'])
  expect(() => t.run(fill({ difficulty: 'Deadly' }))).toThrow('It is already deadly.')
})

test('a type with nothing weak enough says so', () => {
  expect(() => script().run(create, fill({ difficulty: 'Easy', kind: 'titan' }))).toThrow(/no titan monsters/)
})
