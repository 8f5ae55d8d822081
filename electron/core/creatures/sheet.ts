// A creature's numbers as they stand now. Nothing here is stored.
import { ABILITIES, ABILITY_NAMES, byAbility, modifierOf, proficiencyFor } from '../../../shared/basics'
import type { Effect } from '../../../shared/effects'
import { condition } from './changes'
import { causesOf, expandEffects } from './effects'
import type { World } from '../engine/game'
import { armorOf, baseModifier, maxHpOf, scoreOf, speedOf } from './numbers'
import { perContent, readDraft } from '../engine/readDraft'
import type { Creature } from '../engine/state'
import { beyondWorn } from './worn'
import type { Sheet } from './sheetShape'

export type { Sheet }

/** No effect changes it, so effects can be worked out from it. */
export function levelOf({ kind, stats }: Creature, world: World): number {
  const byCr = kind !== 'pc' && stats.cr !== null && world.book.edition.levelIsCr
  return Math.max(1, Math.floor(byCr ? (stats.cr ?? 0) : stats.level))
}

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
    proficiency: proficiencyFor(level),
    fromCon,
    ac: armorOf(creature, spelled.effects, modifiers.dex),
    speed: speedOf(creature, spelled.effects),
  }
}

/** Remembers a result until the creature, the rules or the systems' campaign data change. */
export const perCreature = <Result>(work: (creature: Creature, world: World) => Result) =>
  perContent(work, ({ book, state }) => [book, readDraft(state.systems)])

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
  const causes = beyondWorn(causesOf(creature, world), creature, world)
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
