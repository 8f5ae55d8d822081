// Working out how much of a hit a creature takes. Nothing here changes it.
import { WEAPON_DAMAGE_TYPES, type DamageType } from '../../shared/basics'
import type { CommandOf } from '../../shared/commands'
import { refuse } from '../../shared/refusal'
import type { Defense } from '../../shared/statblock'
import { bare, diceOf, rangeOf, rollDice } from './dice'
import { ofKind } from './effects'
import type { Game, World } from './game'
import type { Hit } from './hooks'
import { plain } from './plain'
import { sheetOf } from './sheet'
import type { Creature } from './state'

export type Damage = CommandOf<'damage'>['damage'][number]

export const isPhysical = (type: DamageType | undefined): boolean =>
  !type || WEAPON_DAMAGE_TYPES.some((one) => one === type)

/** A plain number is taken as it is: whoever rolled it has counted the critical hit. */
export function rollDamage(
  game: Game,
  { dice: text, damageType, rolled }: Damage,
  critical = false,
): Hit['parts'][number] {
  const dice = diceOf(text)
  const roll = (times = 1) => {
    const { min, max } = rangeOf(bare(dice))
    if (rolled !== undefined && (rolled < min * times || rolled > max * times)) {
      refuse(`The dice of ${text} give ${min * times} to ${max * times}, not ${rolled}.`)
    }
    const once = () => rollDice(bare(dice), game.around.dice).total
    return rolled ?? once() + (times > 1 ? once() : 0)
  }
  if (dice.terms.length === 0 && dice.flat < 0) refuse('Damage cannot be less than 0.')
  if (!critical || dice.terms.length === 0) return { amount: Math.max(0, roll() + dice.flat), type: damageType }
  const stage: { dice: typeof dice; roll: () => number; terms?: number[] } = { dice, roll: () => roll() }
  game.announce('critical', stage)
  const { terms } = stage
  const total = terms?.reduce((sum, term) => sum + term) ?? roll(2) + dice.flat * (game.book.edition === '3.5' ? 2 : 1)
  return { amount: Math.max(0, total), type: damageType, terms }
}

type AnyDefense = Omit<Defense, 'type'> & { type: DamageType | 'all' }

export function defensesOf(creature: Creature, world: World): AnyDefense[] {
  const gained = sheetOf(creature, world).effects.flatMap(({ change }) =>
    change.kind === 'resist' || change.kind === 'immune' || change.kind === 'vulnerable' ? [change] : [],
  )
  return [...plain(creature.stats).defenses, ...gained]
}

export const isImmuneToDamage = (creature: Creature, type: DamageType, world: World): boolean =>
  defensesOf(creature, world).some(
    (defense) => defense.kind === 'immune' && defense.type === type && !defense.unless?.length,
  )

export interface Worked {
  dealt: number
  /** What `dealt` is the sum of, where a rule has worked it out. */
  terms?: number[]
  taken: number
  types: DamageType[]
  /** What changed it on the way: "weakened", "resistant". */
  steps: string[]
}

export function workOut(hit: Hit, given: Creature, world: World): Worked {
  const target = plain(given)
  const steps = new Set<string>()
  const attacker = hit.attacker ? world.state.creatures[hit.attacker] : undefined
  const [weak] = attacker && hit.weapon ? ofKind(sheetOf(attacker, world).effects, 'weaponDamageHalved') : []
  const passes = (unless: string[] = []) => unless.some((quality) => hit.qualities?.includes(quality))
  const defenses = defensesOf(target, world).filter(({ unless }) => !passes(unless))
  const { reduction } = target.stats
  let reducible = hit.weapon && reduction && !passes(reduction.unless) ? reduction.amount : 0

  const byType = new Map<DamageType | undefined, number>()
  for (const { amount, type } of hit.parts) byType.set(type, (byType.get(type) ?? 0) + amount)
  const worked: Worked = { dealt: 0, taken: 0, types: [], steps: [] }
  for (const [type, dealt] of byType) {
    let amount = dealt
    const becomes = (value: number, step: string) => {
      amount = Math.max(0, Math.floor(value))
      steps.add(step)
    }
    const own = (kind: Defense['kind']) =>
      defenses.filter((one) => one.kind === kind && (one.type === type || one.type === 'all'))
    if (weak) becomes(amount / 2, weak.source.toLowerCase())
    if (hit.saved) becomes(amount / 2, 'saved')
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
      if (own('vulnerable').length > 0) becomes(amount * (world.book.edition === '3.5' ? 1.5 : 2), 'vulnerable')
    }
    worked.dealt += dealt
    worked.taken += amount
    if (type && amount > 0) worked.types.push(type)
  }
  const summed = hit.parts.some(({ terms }) => terms)
  worked.terms = summed ? hit.parts.flatMap(({ amount, terms = [amount] }) => terms).filter(Boolean) : undefined
  worked.steps = [...steps]
  return worked
}
