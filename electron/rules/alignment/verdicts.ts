// The verdict: asked for as a game session ends, told in its summary, and shown to players once they may see it.
import { meterText } from '../../../shared/words'
import { setScene } from '../../features/display/scenes'
import { carryOut } from '../../core/engine/engine'
import type { Contributions } from '../../core/engine/game'
import { deedLines } from './deeds'
import { alignment, meterOf, STEPS } from './meter'

const ANSWERS = [
  ['good', 'Good'],
  ['neutral', 'Neither'],
  ['evil', 'Evil'],
  ['none', 'No verdict'],
] as const

const WON = { good: 'Good deeds won out', evil: 'Evil deeds won out', neutral: 'Neither good nor evil won out' }

export const lastQuestion: Contributions['lastQuestion'] = (world) => {
  const { locked, value, verdicts } = meterOf(world)
  if (locked) return undefined
  const own = verdicts.find(({ session }) => session === world.state.session)
  const before = value - (own ? STEPS[own.verdict] : 0)
  return {
    title: 'The verdict',
    lines: deedLines(world),
    answers: ANSWERS.map(([verdict, label]) => {
      const step = verdict === 'none' ? 0 : STEPS[verdict]
      return {
        label,
        about: `${step ? 'The meter moves to' : 'It stays at'} ${meterText(before + step)}`,
        takesNote: verdict !== 'none',
        command: { type: 'alignment.verdict', verdict },
      }
    }),
    given: ANSWERS.findIndex(([verdict]) => verdict === (own?.verdict ?? 'none')),
    note: own?.note ?? '',
  }
}

export const summary: Contributions['summary'] = (world, { session, gm, more }) => {
  const { shown, verdicts } = meterOf(world)
  const own = verdicts.find((one) => one.session === session)
  const deeds = { type: 'lines' as const, lines: gm ? deedLines(world, session) : [] }
  if (!own) return deeds.lines.length > 0 ? [{ key: 'verdict', kind: 'verdict', title: 'Deeds', blocks: [deeds] }] : []
  if (!gm && !shown) return []
  let value = 0
  const points = verdicts
    .filter((one) => one.session <= session)
    .map((one) => ({ session: one.session, value: (value += STEPS[one.verdict]) }))
  return [
    {
      key: 'verdict',
      kind: 'verdict',
      title: 'The verdict',
      lead: `${WON[own.verdict]}, and the meter ${STEPS[own.verdict] ? 'moves to' : 'stays at'} ${meterText(value)}.`,
      blocks: [
        {
          type: 'lines',
          lines: [...(gm && own.note ? [{ key: 'verdict:note', text: own.note }] : []), ...deeds.lines],
        },
        ...(!more || own === verdicts.at(-1) ? [{ type: 'meter' as const, key: 'verdict:chart', points }] : []),
      ],
    },
  ]
}

export const scenes: Contributions['scenes'] = (world) => {
  const { shown, value, verdicts, phase, outcome } = meterOf(world)
  if (!shown) return []
  const history = verdicts.map(({ verdict }) => STEPS[verdict])
  const about = `${phase.years} years after The End. ${phase.about}.`
  return [{ name: 'meter', value, history, phase: phase.name, about, ...(outcome && { outcome }) }]
}

alignment.command('alignment.reveal', (game) => {
  carryOut(game, { type: 'switch.set', switch: `${alignment.id}/shown`, on: true })
  setScene(game, 'meter')
})

export const campaignSecrets: Contributions['campaignSecrets'] = (world) => {
  const { shown, value } = meterOf(world)
  const reveal = { type: 'alignment.reveal' } as const
  return shown ? [] : [{ who: 'The alignment meter', label: `At ${meterText(value)}`, reveal }]
}
