// Working out how much of a hit a creature takes. Nothing here changes it.
import { isPhysical, type DamageType } from '../../../shared/basics'
import { sumBy, sumOf } from '../../../shared/collections'
import type { CommandOf } from '../../../shared/commands'
import { refuse } from '../../../shared/refusal'
import type { Defense, Stats } from '../../../shared/statblock'
import { withoutModifier, diceOf, rangeOf, rollDice, type Dice } from '../rolls/dice'
import { ofKind } from '../creatures/effects'
import type { Game, World } from '../engine/game'
import type { CampaignHooks, Hit } from '../engine/hooks'
import { readDraft } from '../engine/readDraft'
import { sheetOf } from '../creatures/sheet'
import type { Creature } from '../engine/state'

export type Damage = CommandOf<'damage'>['damage'][number]

/** The dice that a critical hit rolls again. In 3.5e they are the weapon's own, which come first. */
const doubledDice = (dice: Dice, world: World): Dice =>
  withoutModifier(world.book.edition.criticalDoubles === 'weapon' ? { ...dice, terms: dice.terms.slice(0, 1) } : dice)

/** A plain number is taken as it is: whoever rolled it has counted the critical hit. */
export function rollDamage(
  game: Game,
  { dice: text, damageType, rolled }: Damage,
  critical = false,
): Hit['parts'][number] {
  const dice = diceOf(text)
  const roll = (...handfuls: Dice[]) => {
    if (rolled === undefined) return sumBy(handfuls, (handful) => rollDice(handful, game.deps.dice).total)
    const [min, max] = [
      sumBy(handfuls, (handful) => rangeOf(handful).min),
      sumBy(handfuls, (handful) => rangeOf(handful).max),
    ]
    return rolled < min || rolled > max ? refuse(`The dice of ${text} give ${min} to ${max}, not ${rolled}.`) : rolled
  }
  if (dice.terms.length === 0 && dice.flat < 0) refuse('Damage cannot be less than 0.')
  if (!critical || dice.terms.length === 0)
    return { amount: Math.max(0, roll(withoutModifier(dice)) + dice.flat), type: damageType }
  const stage: CampaignHooks['critical'][0] = { dice, roll: () => roll(withoutModifier(dice)) }
  game.fireCampaign('critical', stage)
  const { terms } = stage
  const flat = dice.flat * (game.book.edition.criticalDoubles === 'weapon' ? 2 : 1)
  const total = terms ? sumOf(terms) : roll(withoutModifier(dice), doubledDice(dice, game)) + flat
  return { amount: Math.max(0, total), type: damageType, terms }
}

/** The dice that a critical hit rolls in all. `isOwn` is the weapon's own damage, which alone 3.5e multiplies. */
export function criticalDice(
  game: Game,
  dice: Dice,
  { isOwn, multiplier = 2 }: { isOwn: boolean; multiplier?: number },
): Dice {
  const multipliesWeapon = game.book.edition.criticalDoubles === 'weapon'
  const hasDice = dice.terms.length > 0
  if (multipliesWeapon ? !isOwn && hasDice : !hasDice) return dice
  // With a roll of 0, a rule's terms add up to all that it gives besides one roll.
  const stage: CampaignHooks['critical'][0] = { dice, roll: () => 0 }
  if (hasDice) game.fireCampaign('critical', stage)
  if (stage.terms) return { ...dice, flat: sumOf(stage.terms) }
  const times = multipliesWeapon ? multiplier : 2
  const terms = dice.terms.map((term, place) =>
    multipliesWeapon && place > 0 ? term : { ...term, count: term.count * times, keep: term.keep * times },
  )
  return { terms, flat: dice.flat * (multipliesWeapon ? times : 1) }
}

/** In 3.5e a critical hit leaves extra dice, such as a flaming sword's, as they are. */
export const rollParts = (game: Game, damage: Damage[], critical = false): Hit['parts'] =>
  damage.map((part, place) =>
    rollDamage(game, part, critical && (place === 0 || game.book.edition.criticalDoubles === 'dice')),
  )

/** What a defense may ask of a hit: its qualities and its types. An epic weapon is a magic one too. */
function qualitiesOf({ qualities = [], parts }: Hit): Set<string> {
  const all = new Set([...qualities, ...parts.flatMap(({ type }) => type ?? [])])
  return all.has('epic') ? all.add('magical') : all
}

function getsPast(
  { unless = [], needsAll }: Partial<NonNullable<Stats['reduction']>>,
  qualities: Set<string>,
): boolean {
  const met = unless.filter((quality) => qualities.has(quality)).length
  return met > 0 && (!needsAll || met === unless.length)
}

type AnyDefense = Omit<Defense, 'type'> & { type: DamageType | 'all' }

export function defensesOf(creature: Creature, world: World): AnyDefense[] {
  const gained = sheetOf(creature, world).effects.flatMap(({ change }) =>
    change.kind === 'resist' || change.kind === 'immune' || change.kind === 'vulnerable' ? [change] : [],
  )
  return [...readDraft(creature.stats).defenses, ...gained]
}

export const isImmuneToDamage = (creature: Creature, type: DamageType, world: World): boolean =>
  defensesOf(creature, world).some(
    (defense) => defense.kind === 'immune' && defense.type === type && !defense.unless?.length,
  )

export interface DamageTaken {
  dealt: number
  /** What `dealt` is the sum of, where a rule has worked it out. */
  terms?: number[]
  taken: number
  /** Besides `taken`. */
  nonlethal?: number
  types: DamageType[]
  /** What changed it on the way: "weakened", "resistant". */
  steps: string[]
}

/** What Evasion leaves of damage that allowed a Dexterity save for half. */
function shareEvaded({ halvedBy, saved }: Hit, target: Creature, world: World): number | undefined {
  const { effects, has } = sheetOf(target, world)
  const evasions = halvedBy === 'dex' ? ofKind(effects, 'evasion') : []
  if (evasions.length === 0 || world.book.edition.evasionEndsWith.some((name) => has.has(name))) return undefined
  if (saved) return 0
  return evasions.some(({ change }) => change.halfOnFailure) ? 0.5 : undefined
}

function isNonlethal(hit: Hit, type: DamageType | undefined, target: Creature, world: World): boolean {
  if (!world.book.edition.hasOtherHarm) return false
  if (hit.parts.some((part) => part.type === type && part.nonlethal)) return true
  const lethal = world.book.contributionsFor('lethalTypes', target).flatMap((of) => of(target, world) ?? [])
  // A rule's own damage, such as radiation's, is no blow that flesh could knit.
  return lethal.length > 0 && !hit.rule && !(type && lethal.includes(type))
}

export function applyDefenses(hit: Hit, given: Creature, world: World): DamageTaken {
  const target = readDraft(given)
  const steps = new Set<string>()
  const attacker = hit.attacker ? world.state.creatures[hit.attacker] : undefined
  const [weak] = attacker && hit.weapon ? ofKind(sheetOf(attacker, world).effects, 'weaponDamageHalved') : []
  const qualities = qualitiesOf(hit)
  const defenses = defensesOf(target, world).filter((defense) => !getsPast(defense, qualities))
  const { reduction } = target.stats
  let reducible = hit.weapon && reduction && !getsPast(reduction, qualities) ? reduction.amount : 0

  const evaded = shareEvaded(hit, target, world)

  const byType = new Map<DamageType | undefined, number>()
  for (const { amount, type } of hit.parts) byType.set(type, (byType.get(type) ?? 0) + amount)
  const worked: DamageTaken = { dealt: 0, taken: 0, types: [], steps: [] }
  for (const [type, sum] of byType) {
    const dealt = Math.max(0, sum)
    let amount = dealt
    const becomes = (value: number, step: string) => {
      amount = Math.max(0, Math.floor(value))
      steps.add(step)
    }
    const own = (kind: Defense['kind']) =>
      defenses.filter((one) => one.kind === kind && (one.type === type || one.type === 'all'))
    if (weak) becomes(amount / 2, weak.source.toLowerCase())
    if (evaded !== undefined) becomes(amount * evaded, 'evasion')
    else if (hit.saved) becomes(amount / 2, 'saved')
    if (own('immune').length > 0) becomes(0, 'immune')
    else {
      const flat = Math.max(0, ...own('resist').map((one) => one.amount ?? 0))
      if (flat > 0) becomes(amount - flat, `resistance ${flat}`)
      if (reducible > 0 && isPhysical(type)) {
        const reduced = Math.min(reducible, amount)
        reducible -= reduced
        becomes(amount - reduced, `damage reduction ${reduction?.amount}`)
      }
      if (own('resist').some((one) => one.amount === undefined)) becomes(amount / 2, 'resistant')
      if (own('vulnerable').length > 0) becomes(amount * world.book.edition.vulnerabilityFactor, 'vulnerable')
    }
    worked.dealt += dealt
    if (isNonlethal(hit, type, target, world)) {
      worked.nonlethal = (worked.nonlethal ?? 0) + amount
      continue
    }
    worked.taken += amount
    if (type && amount > 0) worked.types.push(type)
  }
  const summed = hit.parts.some(({ terms }) => terms)
  worked.terms = summed ? hit.parts.flatMap(({ amount, terms = [amount] }) => terms).filter(Boolean) : undefined
  worked.steps = [...steps]
  return worked
}
