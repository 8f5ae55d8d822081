// Plasmids, on a player's own phone.
import type { PhoneGauge } from '../../../shared/views/phone'
import type { Askable } from '../../core/engine/contributions'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { readiedOf } from './readying'
import { record } from './rule'
import { toleranceOf } from './strain'
import { whyForbidden } from './using'

export function phoneGauges(creature: Creature, world: World): PhoneGauge[] {
  const { known, strain } = record.of(creature)
  if (known.length === 0 && strain === 0) return []
  const max = toleranceOf(creature, world).value
  const over = strain > max && ({ text: 'Over tolerance', tone: 'warn' } as const)
  return [{ label: 'Strain', value: strain, max, ...over }]
}

export const phoneOptions = (creature: Creature, world: World): Askable[] =>
  readiedOf(creature, world).map((plasmid) => ({
    id: `plasmid:${plasmid.id}`,
    group: 'Plasmids',
    verb: 'Use',
    name: plasmid.name,
    text: `${plasmid.cost} strain. ${plasmid.text}`,
    takesTargets: plasmid.save && true,
    warning: whyForbidden(creature, plasmid, world),
    command: (targets) => ({
      type: 'plasmid.use',
      creature: creature.id,
      plasmid: plasmid.id,
      anyway: true,
      targets: targets.length > 0 ? targets : undefined,
    }),
  }))
