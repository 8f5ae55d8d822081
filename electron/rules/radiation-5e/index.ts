import page from '../../../docs/rules/radiation-5e.md?raw'
import { INTENSITIES } from '../../../shared/commands/rules/radiation-5e'
import type { Effect } from '../../../shared/effects'
import { condition, effectsFrom, numberIn } from '../../core/creatures/changes'
import type { Creature } from '../../core/engine/state'
import { pageEntry } from '../page'
import { sourceOf, TABLE } from './intensities'
import { badges, board, panel } from './panel'
import { radiation5e, record, REF } from './rule'
import './commands'
import './verbs'

function effects(creature: Creature): Effect[] {
  const { ionized, drains } = record.of(creature)
  const lasting = drains.flatMap(({ id, ability }) =>
    effectsFrom('Drained', [{ kind: 'score', ability, by: -2 }], { ref: REF, since: numberIn(id) }),
  )
  if (!ionized) return lasting
  // The conditions are no secret: players see that someone is poisoned before they learn why.
  const conditions = TABLE[ionized.level].conditions.map(condition)
  const cut = { kind: 'maxHp', by: -ionized.cut, lethal: true } as const
  return [...lasting, ...effectsFrom(sourceOf(ionized.level), [cut, ...conditions], { ref: REF })]
}

radiation5e.contribute({
  effects,
  badges,
  panel,
  board,
  secrets: (creature) => {
    const { ionized, drains } = record.of(creature)
    const secrets = new Set([...drains, ...(ionized ? [ionized] : [])].map(({ secret }) => secret))
    return [...secrets].map((secret) => ({ secret, label: 'Radiation' }))
  },
  facts: (creature) => {
    if (!creature) return {}
    const { level = null, cut = 0 } = record.of(creature).ionized ?? {}
    return { ionized: level, radiationCut: cut }
  },
  zoneLevels: INTENSITIES.map((value) => ({
    value,
    label: TABLE[value].name,
    alone: `${TABLE[value].name} radiation`,
  })),
  geiger: { 'very-low': 1, low: 1, medium: 2, heavy: 2, 'very-heavy': 3, deadly: 3 },
  hazards: ['radiation'],
  conditions: [
    {
      name: 'weakened',
      text: 'Its speed is halved, and so is its damage with weapon attacks and unarmed strikes.',
      changes: [{ kind: 'speedHalved' }, { kind: 'weaponDamageHalved' }],
    },
  ],
  reference: [pageEntry(REF, page)],
})

export { radiation5e }
