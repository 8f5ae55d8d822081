// Renaming changes the name, and nothing else.
import { expect, test } from 'vitest'
import { Refusal } from '../../../shared/refusal'
import { everyone, isCharacter } from '../../core/creatures/roster'
import { randomCommand } from '../../script/random'
import { script, type TestTable } from '../../script/testing'
import { seededDice } from '../../table/dice'
import { playerView } from '.'
import { published, summaryOf } from '../summary'

const RULES = 'rules hero-points big-beasties injuries element-133 mutations intoxication radiation-5e'

/** The GM's names are also quoted in the words of open questions and of what a feature left, and name a paused fight. */
function withoutNames({ world }: TestTable) {
  const isQuoting = (key) => ['title', 'source', 'why'].includes(key)
  const state = JSON.parse(JSON.stringify(world.state, (key, value) => (isQuoting(key) ? '' : value)))
  const blank = (all, fields) => Object.values<object>(all).map((one) => ({ ...one, ...fields }))
  return {
    ...state,
    creatures: blank(state.creatures, { name: '', family: '', knownAs: '' }),
    paused: blank(state.paused, { name: '' }),
    fight: { ...state.fight, name: '' },
    offers: blank(state.offers, { text: '' }),
  }
}

const told = (t: TestTable) => [playerView(t.table), published(summaryOf(t.table, t.world.state.session, 'players'))]

test.each([1, 2, 3, 4])('play goes on as it would have, for the GM and for players: seed %i', (seed) => {
  const [plain, renamed] = [script(RULES, seed), script(RULES, seed)]
  const die = seededDice(seed + 1000)
  let renames = 0
  for (let step = 0; step < 150; step++) {
    const others = everyone(renamed.world).filter((one) => !isCharacter(one))
    const one = die(3) === 1 && others[die(others.length || 1) - 1]
    if (one)
      renamed.run({ type: 'creature.edit', creature: one.id, name: ['Goblin 7', 'Troll', 'Snik'][renames++ % 3] })
    const command = randomCommand(plain.world, die, plain.table.events())
    for (const t of [plain, renamed]) {
      try {
        t.run(command)
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
      }
    }
    expect(withoutNames(renamed)).toEqual(withoutNames(plain))
    expect(told(renamed)).toEqual(told(plain))
  }
  expect(renames).toBeGreaterThan(10)
})
