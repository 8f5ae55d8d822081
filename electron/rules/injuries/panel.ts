import type { Action, Badge, ListItem, Panel } from '../../../shared/views/panel'
import { durationText, listed } from '../../../shared/words'
import { atTable, isPresent } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { actionsFor, careActions, PICK } from './actions'
import { festers, heals, kills } from './course'
import { harmsOf, injuriesOf, nameOf, type ActiveHarm } from './harm'
import { injuries, REF, type Injury } from './rule'
import { ROWS, tableOf } from './table'
import { needsTending, SUCCESSES, treatableToday, triedToday } from './tending'

const untilOf = ({ id }: Injury, creature: Creature, world: World): Badge['until'] =>
  kills.until(world, creature, id, 'kills') ??
  festers.until(world, creature, id, 'festers') ??
  heals.until(world, creature, id)

function toneOf({ kind, tended, prosthesis }: Injury) {
  if (tended || prosthesis || kind === 'minor-scar') return 'plain'
  return tableOf(kind) === 'major' ? 'bad' : 'warn'
}

/** Where it stands, and what would end it. */
function outlookOf(injury: Injury, creature: Creature, world: World): string[] {
  const { tend, quiet, lasts, rolled } = ROWS[injury.kind]
  const timed = !!heals.find(world, creature, injury.id)
  const tried = triedToday(injury, world)
  const carer = injury.carer && world.state.creatures[injury.carer]?.name
  if (injury.pastSaving) return ['Past saving']
  if (injury.tendedAgain) return ['Splinted and tended']
  if (injury.tended) return [tend?.splint ? 'Splinted' : 'Tended']
  if (quiet) return [timed ? 'A knockout restarts its time' : `Ends ${durationText(lasts ?? 0)} after coming to`]
  if (!tend) return timed || rolled ? [] : [injury.prosthesis ? 'With a prosthesis' : 'Permanent']
  return [
    tend.failures ? `${injury.passed} of ${SUCCESSES} successes, ${injury.failed} of ${tend.failures} failures` : '',
    !tend.failures && tend.heals ? `Ends ${durationText(tend.heals)} after tending` : '',
    tend.splint && !tend.heals ? 'A splint eases it' : '',
    tried.length > 0 ? `Tried today by ${listed([...new Set(tried)])}` : '',
    carer ? `${carer} tends it each day` : '',
  ].filter(Boolean)
}

const sentences = (parts: string[]) => parts.map((part) => `${part.replace(/\.$/, '')}.`).join(' ')

const itemOf = ({ injury, source, text }: ActiveHarm, creature: Creature, world: World): ListItem => ({
  title: source,
  text: sentences([text, ...outlookOf(injury, creature, world)]),
  tone: toneOf(injury),
  until: untilOf(injury, creature, world),
  secret: injury.secret,
  actions: actionsFor(injury, creature, world),
})

export const badgesOf = (creature: Creature, world: World): Badge[] =>
  harmsOf(creature, world)
    .filter(({ injury }) => injury.kind !== 'minor-scar')
    .map(({ injury, source, text }) => ({
      label: ROWS[injury.kind].name,
      icon: 'injury',
      tone: toneOf(injury),
      hint: `${source}: ${text}`,
      until: untilOf(injury, creature, world),
      ref: REF,
      players: source,
      playersText: text,
      playersKnowWhen: ![kills, festers].some((timer) => timer.find(world, creature, injury.id)),
      secret: injury.secret,
    }))

export function panelOf(creature: Creature, world: World): Panel {
  const harms = harmsOf(creature, world)
  const creatures = [creature.id]
  const roll = { type: 'injury.roll' as const, creatures }
  const calls: Action[] = [
    { label: 'Injury roll', hint: 'For a critical hit, a long fall, or any other cause', command: roll },
    { label: 'Pick one…', command: { type: 'injury.add', creatures }, fields: [PICK] },
    { label: 'Roll on the minor table', command: { ...roll, table: 'minor' }, rare: true },
    { label: 'Roll on the major table', command: { ...roll, table: 'major' }, rare: true },
  ]
  return {
    id: injuries.id,
    title: 'Injuries',
    icon: 'injury',
    ref: REF,
    quiet: harms.length === 0,
    parts: [
      harms.length > 0
        ? { part: 'list', items: harms.map((harm) => itemOf(harm, creature, world)) }
        : { part: 'text', text: `${creature.name} has no injuries.` },
      { part: 'actions', actions: creature.dead ? [] : calls },
    ],
  }
}

/** The deeds that its injuries make risky. */
export function deedsOf(creature: Creature, world: World): Action[] {
  const harms = harmsOf(creature, world)
  const deeds = [
    ['dash', 'Dash', harms.some(({ dash, move }) => dash || move)],
    ['move', 'Move', harms.some(({ move }) => move)],
    ['reaction', 'React', harms.some(({ reaction }) => reaction)],
  ] as const
  return deeds.flatMap(([deed, label, risky]) =>
    risky ? [{ label, command: { type: 'creature.does' as const, creature: creature.id, deed } }] : [],
  )
}

const awaitsSurgeon = ({ id, pastSaving }: Injury, creature: Creature, world: World): boolean =>
  !!pastSaving && !kills.find(world, creature, id)

/** All that the party can treat, with what has had today's check last. */
export function boardOf(world: World): Panel | undefined {
  const patients = atTable(world).filter((one) => one.kind !== 'monster' && isPresent(one))
  const cases = patients
    .filter((one) => world.book.applies(injuries.id, one))
    .flatMap((creature) => injuriesOf(creature).map((injury) => ({ creature, injury })))
    .filter(({ injury }) => needsTending(injury) || injury.pastSaving)
    .map((one) => ({
      ...one,
      today: treatableToday(one.injury, world) || awaitsSurgeon(one.injury, one.creature, world),
    }))
    .sort((a, b) => Number(b.today) - Number(a.today))
  if (cases.length === 0) return undefined
  const count = cases.filter(({ today }) => today).length
  const items = cases.map(({ creature, injury, today }): ListItem => ({
    title: `${creature.name}: ${nameOf(injury)}`,
    text: sentences(outlookOf(injury, creature, world)),
    tone: today || injury.pastSaving ? toneOf(injury) : 'plain',
    until: untilOf(injury, creature, world),
    actions: careActions(injury, creature, world),
  }))
  return {
    id: injuries.id,
    title: 'Treatment',
    icon: 'injury',
    status: count > 0 ? String(count) : undefined,
    tone: count > 0 ? 'warn' : undefined,
    ref: REF,
    parts: [{ part: 'list', items }],
  }
}
