// Naming creatures, and numbering those of a kind for the GM.
import { unnumbered } from '../../../shared/words'
import type { Game } from '../engine/game'
import type { Creature } from '../engine/state'
import { everyone, isCharacter } from './roster'

/** 0 for the base alone, and undefined for a name of another kind. */
export function numberInName(name: string, base: string): number | undefined {
  if (name === base) return 0
  const rest = name.startsWith(`${base} `) ? name.slice(base.length + 1) : ''
  return /^\d+$/.test(rest) ? Number(rest) : undefined
}

/** One alone has no number. It becomes 1 when a second comes. */
export function nameForGm(game: Game, newcomers: Creature[]): void {
  const base = newcomers[0]?.family ?? ''
  const own = new Set(newcomers.map(({ id }) => id))
  let highest = 0
  let alone: Creature | undefined
  for (const other of everyone(game)) {
    const taken = own.has(other.id) ? undefined : numberInName(other.name, base)
    if (taken === 0) alone = other
    else if (taken) highest = Math.max(highest, taken)
  }
  if (alone?.kind === 'pc') highest = Math.max(1, highest)
  else if (alone) game.creature(alone.id).name = `${base} ${++highest}`
  for (const creature of newcomers)
    creature.name = highest === 0 && newcomers.length === 1 ? base : `${base} ${++highest}`
}

/** What players call it, without a number. */
export const publicFamily = ({ alias, knownAs, family }: Creature): string => alias ?? knownAs ?? family

/** Players name their own characters. Any other creature's new name is the GM's secret. */
export function rename(creature: Creature, name: string): void {
  const known = creature.knownAs ?? creature.family
  creature.name = name
  creature.family = isCharacter(creature) ? name : unnumbered(name)
  if (isCharacter(creature) || known === creature.family) delete creature.knownAs
  else creature.knownAs = known
}
