// A creature's numbers as they stand now. Nothing here is stored.
import { ABILITIES, ABILITY_NAMES, byAbility, modifierOf, type Ability } from '../../../shared/basics'
import type { Effect } from '../../../shared/effects'
import type { Derived } from '../../../shared/views/panel'
import { condition } from './changes'
import { causesOf, expandEffects, type ExpandedEffects } from './effects'
import type { World } from '../engine/game'
import { armorOf, baseModifier, maxHpOf, scoreOf, speedOf } from './numbers'
import { readDraft } from '../engine/readDraft'
import type { Creature } from '../engine/state'

export interface Sheet extends ExpandedEffects {
  scores: Record<Ability, Derived>
  modifiers: Record<Ability, number>
  /** A character's level; a monster's CR, or in 3.5e its Hit Dice. */
  level: number
  proficiency: number
  maxHp: Derived
  /** What lethal cuts have taken off the maximum. */
  cut: number
  /** What a changed Constitution adds to the maximum. */
  fromCon: number
  ac: Derived
  speed: Derived
}

/** No effect changes it, so effects can be worked out from it. */
export function levelOf({ kind, stats }: Creature, world: World): number {
  const byCr = kind !== 'pc' && stats.cr !== null && world.book.edition.levelIsCr
  return Math.max(1, Math.floor(byCr ? (stats.cr ?? 0) : stats.level))
}

export const proficiencyAt = (level: number): number => 1 + Math.ceil(level / 4)

function derive(creature: Creature, causes: Effect[], world: World): Sheet {
  let spelled = expandEffects(causes, creature, world)
  const scores = byAbility((ability) => scoreOf(creature, spelled.effects, ability))
  const spent = ABILITIES.find((ability) => ability !== 'con' && scores[ability].value === 0)
  if (spent)
    spelled = expandEffects(
      [...causes, { source: `${ABILITY_NAMES[spent]} 0`, change: condition('helpless') }],
      creature,
      world,
    )

  const { stats } = creature
  const modifiers = byAbility((ability) => modifierOf(scores[ability].value))
  const fromCon = (modifiers.con - baseModifier(creature, 'con')) * Math.max(1, stats.level)
  const level = levelOf(creature, world)
  return {
    scores,
    ...spelled,
    ...maxHpOf(creature, spelled.effects, fromCon),
    modifiers,
    level,
    proficiency: proficiencyAt(level),
    fromCon,
    ac: armorOf(creature, spelled.effects, modifiers.dex),
    speed: speedOf(creature, spelled.effects),
  }
}

/** Remembers a result until the creature, the rules or the systems' campaign data change. */
export function perCreature<Result>(work: (creature: Creature, world: World) => Result) {
  const cache = new WeakMap<Creature, { book: World['book']; systems: unknown; result: Result }>()
  return (given: Creature, world: World): Result => {
    const creature = readDraft(given)
    const systems = readDraft(world.state.systems)
    const known = cache.get(creature)
    if (known?.book === world.book && known.systems === systems) return known.result
    const result = work(creature, world)
    // A creature that a command has just made can still change under the same identity.
    if (Object.isFrozen(creature)) cache.set(creature, { book: world.book, systems, result })
    return result
  }
}

function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((one, at) => isSame(one, b[at]))
  let keys = 0
  for (const key in a) {
    if (!isSame(a[key as keyof typeof a], b[key as keyof typeof b])) return false
    keys++
  }
  return keys === Object.keys(b).length
}

/** Most changes, such as a hit or a timer, leave all that a sheet is derived from as it was. */
const latest = new WeakMap<Creature['stats'], { book: World['book']; from: unknown[]; sheet: Sheet }>()

/** A new object whenever the creature has changed at all, which is how a change is noticed. */
export const sheetOf = perCreature((creature, world): Sheet => {
  const causes = causesOf(creature, world)
  const from = [creature.kind, creature.overrides, creature.exhaustion, causes]
  const last = latest.get(creature.stats)
  if (last?.book === world.book && isSame(last.from, from)) return { ...last.sheet }
  const sheet = derive(creature, causes, world)
  if (Object.isFrozen(creature)) latest.set(creature.stats, { book: world.book, from, sheet })
  return sheet
})

export const isImmuneTo = (creature: Creature, hazard: string, world: World): boolean =>
  readDraft(creature.immuneTo).includes(hazard) ||
  sheetOf(creature, world).effects.some(({ change }) => change.kind === 'immuneTo' && change.hazard === hazard)
