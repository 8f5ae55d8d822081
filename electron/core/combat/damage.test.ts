import { expect, test } from 'vitest'
import { ALL_QUALITIES, WEAPON_DAMAGE_TYPES } from '../../../shared/basics'
import { reductionText } from '../../../shared/words'
import { readReduction } from '../../import/build/values'
import { script } from '../../script/testing'
import { seededDice } from '../../table/dice'

function taken(printed, words) {
  const t = script('edition 3.5')
  t.run({
    type: 'creature.create',
    kind: 'monster',
    name: 'Foe',
    stats: { hp: 100, reduction: readReduction(printed) },
  })
  return 100 - t.play(`dmg ${words} @foe`).show('@foe').hp
}

test.each([
  ['5/bludgeoning', '8 bludgeoning', 8],
  ['5/bludgeoning', '8 slashing', 3],
  ['5/cold iron', '8 cold iron', 8],
  ['5/cold iron', 'cold iron 8 slashing 2 cold', 10],
  ['5/cold iron', '8 slashing 2 cold', 5],
  ['5/silver and good', '8 silver', 3],
  ['5/silver and good', '8 silver good', 8],
  ['5/silver or good', '8 good', 8],
  ['5/bludgeoning and magic', '8 bludgeoning', 3],
  ['5/magic', '8 epic', 8],
  ['5/epic', '8 magic', 3],
  ['5/—', '8 epic adamantine', 3],
  ['5/—', '8 bludgeoning spell', 8],
])('DR %s against “%s” lets %i through', (printed, words, through) => {
  expect(taken(printed, words)).toBe(through)
})

test('any two things that a reduction asks for are read, printed and met as “and” or “or” says', () => {
  const die = seededDice(7)
  const pick = (from) => from[die(from.length) - 1]
  const qualities = ALL_QUALITIES.filter((one) => one !== 'epic')
  for (let trial = 0; trial < 60; trial++) {
    const [first, second, joint] = [pick(qualities), pick(WEAPON_DAMAGE_TYPES), pick(['and', 'or'])]
    const [quality, type] = [pick([first, pick(qualities)]), pick(WEAPON_DAMAGE_TYPES)]
    const past = joint === 'and' ? quality === first && type === second : quality === first || type === second
    const printed = `10/${first} ${joint} ${second}`
    expect(reductionText(readReduction(printed))).toBe(printed)
    expect(taken(printed, `12 ${type} ${quality}`), `${quality} ${type} on ${printed}`).toBe(past ? 12 : 2)
  }
})

test.each([
  ['3.5', '1d8+3 slashing 1d6 fire', 4 + 4 + 6 + 4],
  ['3.5', '1d8+3+2d6', 4 + 4 + 6 + 8],
  ['2014', '1d8+3 slashing 1d6 fire', 4 + 4 + 3 + 8],
])('in %s a critical %s, on 4s, deals %i', (edition, words, dealt) => {
  const t = script(`edition ${edition}\nnpc Foe hp 100`).dice(4, 4, 4, 4, 4, 4)
  expect(t.play(`dmg ${words} crit @foe`).show('@foe').hp).toBe(100 - dealt)
})

test('a weakened creature’s weapon is halved whatever its type, and its spell is not', () => {
  const t = script('npc Foe hp 100\nnpc Weak hp 9')
  t.run({
    type: 'status.add',
    creatures: [t.creature('weak').id],
    name: 'Weak',
    changes: [{ kind: 'weaponDamageHalved' }],
  })
  expect(t.play('dmg 10 lightning weapon by @weak @foe').show('@foe').hp).toBe(95)
  expect(t.play('dmg 10 bludgeoning spell by @weak @foe').show('@foe').hp).toBe(85)
})
