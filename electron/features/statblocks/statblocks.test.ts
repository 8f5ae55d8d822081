import { describe, expect, test } from 'vitest'
import { blankStatBlock } from '../../../shared/blank'
import { script, type TestTable } from '../../script/testing'
import { openOffers } from '../../core/rolls/questions'
import { countersOf, leftOf } from './counters'

const fight = (monster = 'adult red dragon') =>
  script(`add ${monster} init 15\npc Jim hp 99 ac 18 init 10\npc Ann hp 99 init 5\nstart`)
const offers = (t: TestTable) => openOffers(t.world).map(({ why }) => why)

function left(t: TestTable, name: string, label: string) {
  const creature = t.creature(name)
  return leftOf(
    creature,
    [...countersOf(creature, t.world).values()].find((counter) => counter.label === label)!,
  )
}

describe('counters', () => {
  test('legendary actions are offered after others’ turns, and refill when its own starts', () => {
    const t = fight().play('next')
    expect(offers(t)).toEqual([])
    t.play('next', 'choose wing attack')
    expect(left(t, 'dragon', 'Legendary actions')).toBe(1)
    t.play('next')
    expect(openOffers(t.world)[0]?.choices.map(({ label }) => label)).toEqual(['Detect', 'Tail Attack'])
    expect(left(t.play('choose detect'), 'dragon', 'Legendary actions')).toBe(3)
  })

  test('a breath recharges on 5–6 as the turn starts', () => {
    const t = fight().play('use fire breath @dragon').dice(4, 5)
    expect(left(t.play('next', 'next', 'next'), 'dragon', 'Fire Breath')).toBe(0)
    expect(left(t.play('next', 'next'), 'dragon', 'Fire Breath')).toBe(0)
    expect(left(t.play('next'), 'dragon', 'Fire Breath')).toBe(1)
  })

  test('slots come back with a long rest, and not a short one', () => {
    const t = fight('mage').play('use level 3 slot @mage', 'end', 'rest short')
    expect(left(t, 'mage', 'Level 3 slot')).toBe(2)
    expect(left(t.play('rest long'), 'mage', 'Level 3 slot')).toBe(3)
  })

  test('a reaction comes back when the turn starts', () => {
    const t = fight().play('use reaction @jim')
    expect(left(t, 'jim', 'Reaction')).toBe(0)
    expect(left(t.play('next'), 'jim', 'Reaction')).toBe(1)
  })

  test('legendary resistance turns a failed save before it hurts', () => {
    const t = fight().dice(1).play('dmg 40 cold save con 20 @dragon')
    expect(t.show('@dragon').hp).toBe(256)
    expect(t.play('choose succeed').show('@dragon').hp).toBe(236)
    expect(left(t, 'dragon', 'Legendary Resistance')).toBe(2)
    expect(t.dice(1).play('dmg 40 cold save con 20 @dragon', 'choose let it fail').show('@dragon').hp).toBe(196)
  })
})

test('a troll is offered its regeneration, but not after fire', () => {
  const t = fight('troll').play('dmg 30 fire @troll', 'next', 'next', 'next')
  expect(offers(t)).toEqual([])
  expect(t.play('next', 'next', 'next', 'choose regain').show('@troll').hp).toBe(84 - 30 + 10)
})

test('a monster with lair actions offers them on the lair’s turn', () => {
  const t = script('pc Jim hp 9 init 25')
  const features = [{ section: 'lair' as const, name: 'Tremor', text: 'The ground shakes.' }]
  t.run({ type: 'creature.add', block: { ...blankStatBlock('own', 'Mole'), features }, initiative: 1 })
  t.play('start', 'choose give the lair a turn', 'next')
  expect([t.show().active, ...offers(t)]).toEqual(['Lair', 'Lair action'])
})
