import { HOUR, MINUTE } from '../../../shared/basics'
import { DOSES, type Dose } from '../../../shared/commands/rules/radiation-35e'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { zonesOf } from '../../core/creatures/zones'
import { eased, lessLethal, radiation35e, record } from './rule'

/** `limit` is the time that a day allows. `d6` is the instant damage. */
export const TABLE: Record<Dose, { name: string; dc: number; limit: number; d6?: number }> = {
  insignificant: { name: 'Insignificant', dc: 5, limit: 8 * HOUR },
  'very-mild': { name: 'Very Mild', dc: 10, limit: 4 * HOUR },
  mild: { name: 'Mild', dc: 12, limit: 2 * HOUR },
  average: { name: 'Average', dc: 15, limit: HOUR },
  dangerous: { name: 'Dangerous', dc: 20, limit: 30 * MINUTE, d6: 10 },
  extreme: { name: 'Extreme', dc: 25, limit: 15 * MINUTE, d6: 15 },
}

export const sourceOf = (dose: Dose): string => `${TABLE[dose].name} radiation`

/** −1 for none. */
export const rankOf = (dose: Dose | undefined): number => (dose ? DOSES.indexOf(dose) : -1)

/** What gets through the suit. */
export const doseThroughSuit = (creature: Creature, dose: Dose | undefined): Dose | undefined =>
  record.of(creature).suit ? DOSES[rankOf(dose) - 1] : dose

export const doseIn = (levels: Record<string, string>): Dose | undefined =>
  DOSES.find((dose) => dose === levels[radiation35e.id])

/** What it feels of the gravest zone that it stands in. */
export const ambient = (creature: Creature, world: World): Dose | undefined =>
  doseThroughSuit(
    creature,
    DOSES[Math.max(-1, ...zonesOf(creature, world).map(({ levels }) => rankOf(doseIn(levels))))],
  )

export const dailyDc = (creature: Creature, dose: Dose, world: World): number =>
  eased(TABLE[dose].dc + record.of(creature).addition, world)

export function instantOf(dose: Dose | undefined, world: World): { dose: Dose; dice: string; dc: number } | undefined {
  const d6 = dose && TABLE[dose].d6
  return d6 ? { dose, dice: `${lessLethal(world) ? d6 - 5 : d6}d6`, dc: eased(TABLE[dose].dc, world) } : undefined
}
