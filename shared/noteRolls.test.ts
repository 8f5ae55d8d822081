import { expect, test } from 'vitest'
import { editionOf } from './editions'
import { passageOf } from './noteLinks'
import { rollFinder } from './noteRolls'

function found(text: string, edition = '2014') {
  const skills = { perception: 'wis', athletics: 'str', 'sleight of hand': 'dex', listen: 'wis' }
  return rollFinder(
    skills,
    editionOf(edition),
  )(text).map(({ from, to, call, dice }) => [text.slice(from, to), call ?? dice])
}
const perception = { roll: 'check', ability: 'wis', skill: 'perception', dc: 15 }

test.each([
  ['a DC 15 Perception.', 'DC 15 Perception', perception],
  ['a DC 15 Wisdom (Perception) check', 'DC 15 Wisdom (Perception) check', perception],
  ['Perception (DC 15) finds it', 'Perception (DC 15)', perception],
  ['(Perception DC 15)', 'Perception DC 15', perception],
  ['a secret DC 15 Perception', 'secret DC 15 Perception', { ...perception, secret: true }],
  ['DC 15 group Perception', 'DC 15 group Perception', { ...perception, group: true }],
  ['secret door: DC15 perception', 'DC15 perception', perception],
  ['DC 12 Dex saving throw', 'DC 12 Dex saving throw', { roll: 'save', ability: 'dex', dc: 12 }],
  ['DC 9 Con (Athletics)', 'DC 9 Con (Athletics)', { roll: 'check', ability: 'con', skill: 'athletics', dc: 9 }],
  ['DC 9 Strength to lift', 'DC 9 Strength', { roll: 'check', ability: 'str', dc: 9 }],
  ['takes 7 (2d6 + 3).', '2d6 + 3', '2d6+3'],
  ['roll d%', 'd%', 'd100'],
])('“%s” asks for a roll', (text, words, roll) => expect(found(text)).toEqual([[words, roll]]))

test('3.5e’s saves go by their own names', () => {
  expect(found('Reflex DC 17 half', '3.5')).toEqual([['Reflex DC 17', { roll: 'save', ability: 'dex', dc: 17 }]])
})

test.each(['room D4', 'ad6', '3d6x', 'DC 15 Dragons', 'DC 12 constructs'])('“%s” asks for none', (text) =>
  expect(found(text)).toEqual([]),
)

test('a passage holds neither comments nor what its links lead to', () => {
  const image = `${'a'.repeat(32)}.png`
  expect(
    passageOf(`> [!read] Trap room\n> [[Villains/Strahd|A man]] %%he\n> lies%%bows.\n> ![Strahd](images/${image})`),
  ).toEqual({ text: 'A man bows.', image })
})
