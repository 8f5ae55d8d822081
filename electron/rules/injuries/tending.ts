// Medicine checks, and what becomes of a wound that they fail.
import { DAY, type Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import { dayOf, durationText, plural } from '../../../shared/words'
import { everyone, isPresent } from '../../core/creatures/roster'
import { testOf, type D20 } from '../../core/rolls/d20'
import type { Game, World } from '../../core/engine/game'
import { openRolls } from '../../core/rolls/questions'
import type { Creature } from '../../core/engine/state'
import { offerOrResolve } from '../../core/rolls/resolving'
import { endInjury, festers, heals, injuryOn, kills, worsen } from './course'
import { SHOWN, tellDetail } from './events'
import { injuriesOf, nameOf } from './harm'
import { injuries, REF, type Injury } from './rule'
import { ROWS, type Care } from './table'

export const SUCCESSES = 3

export const medicine = (world: World) =>
  ({ roll: 'check', ability: 'wis', skill: world.book.edition.skillFor.firstAid }) satisfies D20

/** The tending that would help it next, if any. */
export function careFor({ kind, tended, tendedAgain, pastSaving }: Injury): Care | undefined {
  if (pastSaving || tendedAgain) return undefined
  return tended ? ROWS[kind].tendSplinted : ROWS[kind].tend
}

export const needsTending = (injury: Injury): boolean => !!careFor(injury)

export const triedToday = ({ tried }: Injury, world: World): string[] =>
  tried?.day === dayOf(world.state.clock) ? tried.by : []

export const treatableToday = (injury: Injury, world: World): boolean =>
  needsTending(injury) && !(ROWS[injury.kind].tend?.failures && triedToday(injury, world).length > 0)

type Tending = {
  name: string
  passed: boolean
  total: number
  dc: number
  then: string
  /** It was the last failure that the wound allows. */
  lost?: boolean
}

const tended = injuries.event<Tending>('tended', {
  gm: ({ name, passed, total, dc, then }, { who, by }) =>
    `${by ?? 'Someone'} ${passed ? 'tended' : 'failed to tend'} ${who}’s ${name}, ${total} against DC ${dc}${then && `: ${then}`}`,
  players: ({ name, passed }, { who, by }) =>
    `${by ?? 'Someone'} ${passed ? 'tended' : 'failed to tend'} ${who}’s ${name}`,
  ...SHOWN,
  lasting: ({ lost }) => !!lost,
})

const daysLeft = injuries.roll<Id>('daysLeft', {
  stands: (creature, id) => !!injuryOn(creature, id),
  run: (game, creature, { total }, id) => {
    const days = Math.max(1, total + game.sheet(creature).modifiers.con)
    const injury = injuryOn(creature, id)
    kills.set(game, creature, days * DAY, id, id)
    if (injury) tellDetail(game, creature, injury, `kills in ${plural(days, 'day')}`)
  },
})

export const LIMBS = [
  { id: 'arm', label: 'Take the arm' },
  { id: 'leg', label: 'Take the leg' },
  { id: 'none', label: 'Cannot amputate' },
] as const

export function amputate(game: Game, creature: Creature, id: Id, limb: string): void {
  const injury = injuryOn(creature, id)
  if (injury?.kind !== 'rotting-flesh') return refuse('Only Rotting Flesh calls for an amputation.')
  if (limb !== 'none') return worsen(game, creature, id, limb === 'arm' ? 'severed-arm' : 'severed-leg')
  injury.pastSaving = true
  heals.clear(game, creature, id)
  if (daysLeft.open(game, creature).includes(id)) return
  const why = 'Days to live, before Constitution'
  daysLeft.ask(game, creature, { kind: 'dice', dice: '1d8', why, ref: REF, secret: 'days to live' }, id)
}

const amputation = injuries.offer<Id>('amputation', {
  stands: (creature, id, world) =>
    !!injuryOn(creature, id) && !kills.find(world, creature, id) && !daysLeft.open(world, creature).includes(id),
  run: (game, creature, { choice }, id) => amputate(game, creature, id, choice),
})

/** On a natural 1–3, tending makes a Lasting Wound fester. */
const botches = ({ kind }: Injury, natural = 20) => kind === 'lasting-wound' && natural <= 3

const isLastChance = ({ kind, failed }: Injury) => failed + 1 >= (ROWS[kind].tend?.failures ?? Infinity)

/** Applies the check to the injury, and says what came of it. */
function treat(game: Game, patient: Creature, injury: Injury, passed: boolean, natural?: number): string {
  const { id } = injury
  const { heals: after, splint, failures } = careFor(injury) ?? {}
  if (botches(injury, natural)) {
    if (!festers.find(game, patient, id)) festers.set(game, patient, DAY, id, id)
    return `on a natural ${natural}, it festers in ${durationText(festers.left(game, patient, id) ?? DAY)}`
  }
  if (!passed) return failures ? `failure ${++injury.failed} of ${failures}` : ''
  if (failures && ++injury.passed < SUCCESSES) return `success ${injury.passed} of ${SUCCESSES}`
  if (injury.tended) injury.tendedAgain = true
  injury.tended = true
  const festersIn = festers.left(game, patient, id)
  if (festersIn !== undefined) return `too late, since it festers in ${durationText(festersIn)}`
  const left = after && Math.min(after, heals.left(game, patient, id) ?? after)
  if (left) heals.set(game, patient, left, id, id)
  return [splint && 'splinted', left && `heals in ${durationText(left)}`].filter(Boolean).join(', ')
}

function tend(
  game: Game,
  patient: Creature,
  injury: Injury,
  healer: Creature | undefined,
  total: number,
  natural?: number,
) {
  const { id, kind, secret } = injury
  const { dc = 0, heals: after } = careFor(injury) ?? {}
  const passed = total >= dc && !botches(injury, natural)
  const lost = !passed && isLastChance(injury)
  injury.tried = { day: dayOf(game.state.clock), by: [...triedToday(injury, game), healer?.name ?? 'someone'] }
  const then = treat(game, patient, injury, passed, natural)
  tended.emit(game, patient, { name: nameOf(injury), passed, total, dc, then, lost }, { by: healer?.id, secret })
  if (passed && after === 0) endInjury(game, patient, id)
  else if (lost && kind === 'festering-wound') worsen(game, patient, id, 'rotting-flesh')
  else if (lost) {
    injury.pastSaving = true
    const text = 'The flesh is past saving. Without an amputation, it kills.'
    amputation.ask(game, patient, { why: nameOf(injury), text, choices: [...LIMBS] }, id)
  }
}

type Case = { patient: Id; injury: Id }

function injuryIn({ patient, injury }: Case, world: World): Injury | undefined {
  const creature = world.state.creatures[patient]
  return creature && !creature.dead ? injuryOn(creature, injury) : undefined
}

const check = injuries.roll<Case>('tend', {
  stands: (_, open, world) => {
    const injury = injuryIn(open, world)
    return !!injury && needsTending(injury)
  },
  dc: (_, open, world) => {
    const injury = injuryIn(open, world)
    return injury && careFor(injury)?.dc
  },
  botches: (natural, open, world) => {
    const injury = injuryIn(open, world)
    return !!injury && botches(injury, natural)
  },
  grave: (_, open, world, { natural }) => {
    const injury = injuryIn(open, world)
    return !!injury && (isLastChance(injury) || botches(injury, natural))
  },
  run: (game, healer, { total, natural }, open) => {
    const patient = game.creature(open.patient)
    const injury = injuryOn(patient, open.injury)
    if (injury) tend(game, patient, injury, healer, total, natural)
  },
})

function askCheck(game: Game, healer: Creature, patient: Creature, injury: Injury): void {
  const { ability, skill } = medicine(game)
  const why = `Tend ${patient.name}’s ${nameOf(injury)}`
  const readsNatural = injury.kind === 'lasting-wound'
  const spec = { ability, skill, dc: careFor(injury)?.dc, why, readsNatural, ref: REF, needsAwake: true }
  check.ask(game, healer, { kind: 'check', ...spec }, { patient: patient.id, injury: injury.id })
}

/** Somebody's check for it is still to be answered. */
const isInHand = ({ id }: Injury, world: World): boolean =>
  everyone(world).some((healer) => isPresent(healer) && check.open(world, healer).some(({ injury }) => injury === id))

const canTend = (healer: Creature, game: Game) => isPresent(healer) && !game.sheet(healer).has.has('incapacitated')

injuries.command('injury.tend', (game, { creature, injury: wanted, healer: by, total, natural, daily }) => {
  const patient = game.creature(creature)
  const healer = by === undefined ? undefined : game.creature(by)
  if (patient.dead) refuse(`${patient.name} is dead.`)
  const needy = injuriesOf(patient).filter((one) => needsTending(one) && (!wanted || one.id === wanted))
  const oldest = needy[0] ?? refuse(`${patient.name} has no ${wanted ? 'such ' : ''}injury that tending would help.`)
  // What is splinted can wait for what has had no care at all.
  const open = needy.filter((one) => !isInHand(one, game)).sort((a, b) => Number(!!a.tended) - Number(!!b.tended))
  const [first] = open
  if (!first) return game.notice(`A check for ${patient.name}’s ${nameOf(oldest)} is already due. Answer that first.`)
  const today = open.find((one) => treatableToday(one, game))
  if (!today) game.notice(`${patient.name}’s ${nameOf(first)} takes one check a day, and has had today’s.`)
  // Naming the injury is how the GM overrules that.
  const injury = (today || wanted) && injuryOn(patient, (today ?? first).id)
  if (!injury) return
  if (healer?.id === patient.id) game.notice('By the rule, an injury is tended by someone else.')
  if (healer && !canTend(healer, game)) refuse(`${healer.name} is in no state to tend anyone.`)
  if (daily !== undefined) injury.carer = daily ? healer?.id : undefined
  if (!healer || !game.book.applies(injuries.id, healer)) {
    const given = total ?? refuse('Give the Medicine total, or say who tends it.')
    const bonus = healer ? testOf(healer, medicine(game), game).value : 0
    return tend(game, patient, injury, healer, given, natural ?? Math.max(1, given - bonus))
  }
  // As the healer's own roll, hero points can turn it.
  askCheck(game, healer, patient, injury)
  const roll = openRolls(game).at(-1)
  if (roll && total !== undefined) offerOrResolve(game, roll, { total, natural })
})

injuries.onCampaign('midnight', (game) => {
  for (const patient of everyone(game).filter(isPresent)) {
    for (const injury of injuriesOf(patient)) {
      const healer = injury.carer === undefined ? undefined : game.state.creatures[injury.carer]
      if (!healer || !canTend(healer, game) || !treatableToday(injury, game)) continue
      if (!isInHand(injury, game)) askCheck(game, game.creature(healer.id), patient, injury)
    }
  }
})
