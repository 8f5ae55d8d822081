// The panel's list of what a creature suffers from, each with the GM's ways to change it.
import { DISEASES, type Disease } from '../../../shared/commands/rules/radiation-35e'
import type { Action, Field, ListItem } from '../../../shared/views/panel'
import { capital } from '../../../shared/words'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { diseaseName, FURTHER_DC, nextConfusion, SICKNESS } from './diseases'
import { eased, record, type Caught } from './rule'

export const pickDisease: Field = {
  name: 'disease',
  label: 'Disease',
  input: 'choice',
  options: DISEASES.map((value) => ({ value, label: diseaseName(value) })),
}

const AGAIN: Record<Disease, string> = {
  nerve: 'a save each day against confusion, and 1d6 Dexterity damage',
  muscle: 'half speed, and 1d6 Strength damage',
  skin: '1d4 Strength and 1d4 Dexterity damage',
  'vital-organ': '1d6 Constitution damage and 1 drain',
  'sensory-organ': 'a save against losing sight or hearing',
}

const SICK = 'Exhausted. Rest does not help.'
const SCARRED = '−2 on attacks and checks, for good.'
const SLOWED = 'Land speed is halved.'

function furtherText(times: Caught[], world: World): string | undefined {
  const suffered = [...new Set(times.flatMap(({ suffers }) => suffers ?? []))]
  switch (times[1]?.disease) {
    case 'nerve':
      return `${suffered.length > 0 ? 'Confused today. ' : ''}Each day, Fortitude DC ${eased(FURTHER_DC, world)} or confused.`
    case 'muscle':
      return SLOWED
    default:
      return suffered.length > 0 ? `${capital(suffered.join(' and '))}.` : undefined
  }
}

function diseaseItems(creature: Creature, world: World): ListItem[] {
  return DISEASES.flatMap((disease) => {
    const times = record.of(creature).caught.filter((one) => one.disease === disease)
    const latest = times.at(-1)
    if (!latest) return []
    const again = { type: 'disease.catch', creature: creature.id, instead: latest.id } as const
    return {
      title: `${diseaseName(disease)}${times.length > 1 ? ` ×${times.length}` : ''}`,
      text: furtherText(times, world) ?? `If caught again: ${AGAIN[disease]}.`,
      tone: 'bad',
      until: disease === 'nerve' ? nextConfusion.until(world, creature, undefined, 'save') : undefined,
      actions: [
        { label: 'Reroll', command: again, rare: true },
        { label: 'Pick another…', command: again, fields: [pickDisease], rare: true },
        {
          label: 'Waive, with its losses',
          command: { type: 'disease.undo', creature: creature.id, which: latest.id },
          rare: true,
        },
      ],
    }
  })
}

/** For its player: what it suffers now, with no DC and nothing of what is to come. */
export function ailmentsText(creature: Creature): string {
  const { sick, scarredBy, caught } = record.of(creature)
  const isSlowed = caught.some(({ disease, further }) => further && disease === 'muscle')
  return [sick && SICK, scarredBy && SCARRED, isSlowed && SLOWED].filter(Boolean).join(' ')
}

export function ailmentsOf(creature: Creature, world: World): ListItem[] {
  const { sick, scarredBy, secret } = record.of(creature)
  const creatures = [creature.id]
  const ills = diseaseItems(creature, world)
  if (sick) {
    const end: Action = { label: 'End', command: { type: 'sickness.set', creatures, on: false }, rare: true }
    ills.unshift({ title: SICKNESS, text: SICK, tone: 'radiation', actions: [end] })
  }
  // One cure and one secret cover them all, so the first carries both.
  const [first] = ills
  if (first) {
    first.secret = secret
    first.actions?.unshift({ label: 'Remove disease', command: { type: 'cure', creatures, cure: 'disease' } })
  }
  if (scarredBy) {
    const lift: Action = { label: 'Lift', command: { type: 'disease.liftPenalty', creatures }, rare: true }
    ills.push({ title: 'Ruined skin', text: SCARRED, tone: 'bad', actions: [lift] })
  }
  return ills
}
