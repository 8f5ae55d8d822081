import { expect, test } from 'vitest'
import { countOf } from './lines'

test.each([
  ['Ghoul', '3 Ghouls'],
  ['Dire Wolf', '3 Dire Wolves'],
  ['Old man', '3 Old men'],
  ['Mummy', '3 Mummies'],
  ['Swarm of Rats', '3 Swarms of Rats'],
  ['Giant Rat (Diseased)', '3 Giant Rats (Diseased)'],
])('three of %s are %s', (name, words) => expect(countOf(3, name)).toBe(words))
