import type { PlayerCreature } from '../../shared/views/player'
import type { AnyIcon } from '../ui/icons'

/** By a word in the creature type, so that "magical beast" and "swarm of Tiny beasts" find theirs. */
const FIGURES: [word: string, icon: AnyIcon][] = [
  ['swarm', 'bug'],
  ['vermin', 'bug'],
  ['humanoid', 'person'],
  ['beast', 'beast'],
  ['animal', 'beast'],
  ['monstrosity', 'beast'],
  ['undead', 'skull'],
  ['aberration', 'shown'],
  ['celestial', 'sun'],
  ['construct', 'bot'],
  ['dragon', 'dragon'],
  ['elemental', 'tornado'],
  ['fey', 'sparkles'],
  ['fiend', 'flame'],
  ['giant', 'fist'],
  ['ooze', 'droplet'],
  ['plant', 'leaf'],
]
const BY_SIDE = { character: 'person', ally: 'shield', foe: 'swords' } as const

export const iconOf = ({ figure, side }: PlayerCreature): AnyIcon =>
  FIGURES.find(([word]) => figure?.includes(word))?.[1] ?? BY_SIDE[side]
