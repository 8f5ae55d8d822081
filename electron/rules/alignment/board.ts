import type { Action, Field, ListItem, Panel, PanelPart } from '../../../shared/views/panel'
import { capital, meterText, toneOfSign } from '../../../shared/words'
import { idsOf, party } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import { deedActions, deedItems, deedLines } from './deeds'
import { alignment, meterOf, objectiveOf, PHASES, REF, saga, STEPS, type Phase, type Verdict } from './meter'

/** Older verdicts are corrected by their session's number, and charted in the summaries. */
const LISTED = 6

const TONES = { good: 'good', neutral: 'plain', evil: 'bad' } as const

function verdictFields(given?: Verdict): Field[] {
  const options = [
    { value: 'good', label: 'Good deeds: +1' },
    { value: 'evil', label: 'Evil deeds: −1' },
    { value: 'neutral', label: 'Neither: 0' },
    { value: 'none', label: 'No verdict' },
  ]
  return [
    { name: 'verdict', label: 'Verdict', input: 'choice', options, value: given?.verdict },
    { name: 'note', label: 'Note, for you alone', input: 'text', value: given?.note, optional: true },
  ]
}

function historyOf(world: World): ListItem[] {
  const { verdicts, locked } = meterOf(world)
  return verdicts
    .slice(-LISTED)
    .reverse()
    .map((one) => ({
      title: `Session ${one.session}: ${one.verdict}, ${meterText(STEPS[one.verdict])}`,
      text: one.note,
      tone: TONES[one.verdict],
      actions: locked
        ? []
        : [
            {
              label: 'Correct…',
              command: { type: 'alignment.verdict', session: one.session },
              fields: verdictFields(one),
            },
          ],
    }))
}

function verdictActions(world: World): Action[] {
  const { locked, value, verdicts, outcome } = meterOf(world)
  const { session } = world.state
  if (locked) {
    return (value === 0 ? (['good', 'evil'] as const) : []).map((civilization) => ({
      label: `${capital(civilization)} civilization`,
      command: { type: 'alignment.outcome', civilization },
      primary: !outcome,
      rare: !!outcome,
    }))
  }
  const command = { type: 'alignment.verdict' as const }
  const earlier: Field = { name: 'session', label: 'Game session', input: 'number', min: 1, max: session }
  const hint =
    deedLines(world)
      .map(({ text }) => text)
      .join(' · ') || undefined
  const judged = verdicts.at(-1)?.session === session
  return [
    ...(judged ? [] : [{ label: `Judge session ${session}…`, hint, command, fields: verdictFields(), primary: true }]),
    { label: 'Correct any verdict…', command, fields: [earlier, ...verdictFields()], rare: true },
  ]
}

function phaseActions(world: World): Action[] {
  const { phase, limits } = saga.of(world)
  const { shown } = meterOf(world)
  const moves = ([1, 2, 3] as Phase[])
    .filter((other) => other !== phase)
    .map((other) => ({
      label: `${other > phase ? 'Begin' : 'Go back to'} ${PHASES[other].name}`,
      hint: `${PHASES[other].about}.${other === 3 ? ' This locks the meter.' : ''}`,
      command: { type: 'alignment.phase' as const, phase: other },
      rare: other !== phase + 1,
    }))
  return [
    ...moves,
    {
      label: 'The phase’s objective…',
      command: { type: 'alignment.objective', phase },
      fields: [
        {
          name: 'text',
          label: `${PHASES[phase].name} ends when`,
          input: 'text',
          value: objectiveOf(world),
          optional: true,
        },
      ],
      rare: true,
    },
    {
      label: 'Limits on characters and equipment…',
      command: { type: 'alignment.limits', phase },
      fields: [
        { name: 'text', label: `In ${PHASES[phase].name}`, input: 'text', value: limits[phase], optional: true },
      ],
      rare: true,
    },
    {
      label: shown ? 'Keep the meter from players' : 'Let players see the meter',
      command: shown
        ? { type: 'switch.set', switch: `${alignment.id}/shown`, on: false }
        : { type: 'alignment.reveal' },
      rare: true,
    },
    {
      label: 'Retire characters…',
      command: { type: 'alignment.retire' },
      fields: [{ name: 'creatures', label: 'Who', input: 'creatures', value: idsOf(party(world)) }],
      rare: true,
    },
  ]
}

export function boardOf(world: World): Panel {
  const { value, shown, locked, outcome, phase } = meterOf(world)
  const limits = saga.of(world).limits[saga.of(world).phase]
  const objective = objectiveOf(world)
  const reach = Math.max(5, Math.abs(value))
  const undecided = locked && !outcome
  const lock: PanelPart = outcome
    ? { part: 'text', text: `Locked. ${outcome}.`, tone: 'plain' }
    : { part: 'text', text: 'Locked at 0: pick how the world turned out.', tone: 'warn' }
  return {
    id: alignment.id,
    title: 'Alignment meter',
    icon: 'scales',
    status: `${phase.name} · ${meterText(value)}`,
    players: shown ? `${phase.name}, alignment ${meterText(value)}` : undefined,
    tone: undecided ? 'warn' : undefined,
    ref: REF,
    parts: [
      {
        part: 'gauge',
        label: 'Evil to good',
        value,
        min: -reach,
        max: reach,
        text: meterText(value),
        tone: toneOfSign(value),
      },
      {
        part: 'text',
        text: `${phase.years} years after The End. ${phase.about}. ${shown ? 'Players see the meter.' : 'Players do not see the meter.'}`,
      },
      ...(objective ? [{ part: 'text', text: `Objective: ${objective}`, tone: 'plain' } as const] : []),
      ...(limits ? [{ part: 'text' as const, text: `Limits: ${limits}` }] : []),
      ...(locked ? [lock] : []),
      { part: 'actions', actions: [...deedActions(world), ...verdictActions(world), ...phaseActions(world)] },
      { part: 'list', items: [...deedItems(world), ...historyOf(world)] },
    ],
  }
}
