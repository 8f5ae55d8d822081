import { expect, test } from 'vitest'
import { script } from '../../script/testing'

const PRESET = { type: 'campaign.preset', preset: 'element-133' } as const

test('a preset says what it changes, and only that', () => {
  const t = script('preset element-133')
  expect(t.run(PRESET).notices).toEqual(['This preset is already on.'])
  t.play('switch big-beasties/spill off', 'system mutations on')
  expect(t.run(PRESET).notices).toEqual([
    expect.stringMatching(/^With this preset, Mutations is off and “Damage left over[^”]*” is on\.$/),
  ])
})

test('no two characters share a name, by adding, renaming or changing sides', () => {
  const t = script('pc Old Tom hp 9\npc Bo hp 9\nnpc Tom hp 9\nrename oldtom @tom')
  const monster = Object.values(t.world.state.creatures).find(({ kind }) => kind === 'monster')!
  const taken = 'already a character called Old Tom'
  expect(() => t.play('pc OldTom hp 9')).toThrow(taken)
  expect(() => t.play('rename old tom @bo')).toThrow(taken)
  expect(() => t.run({ type: 'creature.edit', creature: monster.id, kind: 'pc' })).toThrow(taken)
  expect(t.play('rename BO @bo').creature('bo').name).toBe('BO')
})
