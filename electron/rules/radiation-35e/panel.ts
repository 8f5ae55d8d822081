import { DOSES } from '../../../shared/commands/rules/radiation-35e'
import type { Action, Badge, ListItem, Panel, PanelPart } from '../../../shared/views/panel'
import { durationText, listed, plural } from '../../../shared/words'
import { idsOf, party } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { ailmentsOf, ailmentsText } from './ailments'
import { diseaseName, SICKNESS } from './diseases'
import { ambient, dailyDc, TABLE } from './doses'
import { canSicken, radiation35e, record, REF } from './rule'
import { SUIT } from './suit'
import { limitTimer, nextLimit, timeAt } from './tally'
import { dosing, ownActions } from './actions'

const HEAD = { id: radiation35e.id, title: 'Radiation', icon: 'radiation', ref: REF } as const

/** Today's exposure, by the limit that matters: the next to be passed, or else the one that was saved against. */
function exposureToday(creature: Creature, world: World) {
  const { today } = record.of(creature)
  const here = canSicken(creature, world) ? ambient(creature, world) : undefined
  const gravest = DOSES.findLast((dose) => timeAt(creature, dose) > 0)
  const next = nextLimit(creature, here ?? gravest)?.dose
  const dose = next ?? today?.savedAgainst ?? gravest ?? here
  if (!dose) return undefined
  const { name, limit } = TABLE[dose]
  const time = timeAt(creature, dose)
  const spent = time === 0 ? '0' : durationText(time)
  const amount = `${spent}${time > limit ? ', limit' : ' of'} ${durationText(limit)}`
  const dc = dailyDc(creature, dose, world)
  const outcomes = { passed: `passed, next DC ${dc + 1}`, failed: 'failed' }
  const verdict = !next && today?.outcome ? outcomes[today.outcome] : `DC ${dc}`
  return { name, amount, verdict, gauge: { value: Math.min(time, limit), max: limit } }
}

function additionText(creature: Creature): string | undefined {
  const { addition, today } = record.of(creature)
  const tomorrow = today?.outcome === 'passed' ? `+${addition + 1} from tomorrow` : undefined
  if (addition === 0) return tomorrow && `Long-term DC ${tomorrow}.`
  return `Long-term DC +${addition}, for ${plural(addition, 'day')} passed${tomorrow ? `; ${tomorrow}` : ''}.`
}

const diseaseNames = (creature: Creature) => [
  ...new Set(record.of(creature).caught.map(({ disease }) => diseaseName(disease))),
]

export function badges(creature: Creature, world: World): Badge[] {
  const { suit, sick, addition, secret } = record.of(creature)
  const look = (label: string) =>
    ({ label, inFull: `Radiation: ${label}`, icon: 'radiation', tone: 'radiation', ref: REF }) as const
  const all: Badge[] = []
  const exposure = exposureToday(creature, world)
  if (exposure) {
    const { name, amount, verdict, gauge } = exposure
    const hint =
      `${name} radiation today: ${amount}. Passing the limit brings a Fortitude save. ${additionText(creature) ?? ''}`.trim()
    all.push({
      ...look(`${name} · ${verdict}`),
      gauge,
      hint,
      until: limitTimer.until(world, creature),
    })
  } else if (addition > 0) all.push({ ...look(`DC +${addition}`), hint: additionText(creature) })
  const ills = [...(sick ? [SICKNESS] : []), ...diseaseNames(creature)]
  if (ills.length > 0)
    all.push({
      ...look(sick ? 'Sick' : 'Diseased'),
      tone: 'bad',
      hint: listed(ills),
      players: ills.join(', '),
      playersText: ailmentsText(creature),
      secret,
    })
  if (suit)
    all.push({
      label: 'Suit',
      icon: 'shield',
      hint: `${SUIT}: doses are one step lighter, and +4 to saves against them.`,
      ref: REF,
      players: SUIT,
      playersText: 'Doses are one step lighter, and +4 to saves against them.',
    })
  return all
}

export function panel(creature: Creature, world: World): Panel {
  const exposure = exposureToday(creature, world)
  const addition = additionText(creature)
  const items = ailmentsOf(creature, world)
  const parts: PanelPart[] = []
  if (exposure) {
    const { name, amount, verdict, gauge } = exposure
    parts.push({ part: 'gauge', label: `${name} today`, ...gauge, text: `${amount} · ${verdict}`, tone: 'radiation' })
  }
  if (addition) parts.push({ part: 'text', text: addition })
  if (items.length > 0) parts.push({ part: 'list', items })
  const { suit, sick } = record.of(creature)
  const immune = !canSicken(creature, world)
  const protection = immune ? 'Immune' : suit && 'In a suit'
  return {
    ...HEAD,
    status: sick ? 'Sick' : protection,
    tone: sick && 'radiation',
    quiet: parts.length === 0,
    parts: [...parts, { part: 'actions', actions: [...dosing(world, creature), ...ownActions(creature)] }],
  }
}

export function board(world: World): Panel {
  const characters = party(world)
  const items = characters.flatMap((creature): ListItem[] => {
    const own = badges(creature, world)
    if (own.length === 0) return []
    const exposure = exposureToday(creature, world)
    const labels = own.map(({ label }, place) => (exposure && place === 0 ? `${label} (${exposure.amount})` : label))
    return [
      { title: creature.name, text: labels.join(', '), until: limitTimer.until(world, creature, undefined, 'save') },
    ]
  })
  const suits: Action = {
    label: 'Suits…',
    icon: 'shield',
    command: { type: 'dose.suit' },
    fields: [
      { name: 'creatures', label: 'Who', input: 'creatures', value: idsOf(characters) },
      { name: 'on', label: 'Worn', input: 'check', value: characters.some((one) => !record.of(one).suit) },
    ],
  }
  return {
    ...HEAD,
    quiet: items.length === 0,
    parts: [
      items.length > 0 ? { part: 'list', items } : { part: 'text', text: 'Nobody has been exposed today.' },
      { part: 'actions', actions: [...dosing(world), suits] },
    ],
  }
}
