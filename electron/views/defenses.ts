import type { Defense, Stats } from '../../shared/statblock'
import { listed, reductionText } from '../../shared/words'

type Defended = Pick<Stats, 'conditionImmunities' | 'reduction'> & {
  defenses: (Omit<Defense, 'type'> & { type: string })[]
}

const KINDS = [
  ['vulnerable', 'Damage Vulnerabilities', 'Vulnerable to'],
  ['resist', 'Damage Resistances', 'Resists'],
  ['immune', 'Damage Immunities', 'Immune to'],
] as const

/** "fire, cold 10; piercing, slashing unless magical" */
function typesText(defenses: Defended['defenses']): string {
  const byException = new Map<string, Set<string>>()
  for (const { type, amount, unless = [] } of defenses) {
    const exception = unless.length > 0 ? ` unless ${listed(unless, 'or')}` : ''
    const name = type === 'all' ? 'all damage' : type
    byException.set(
      exception,
      (byException.get(exception) ?? new Set<string>()).add(amount ? `${name} ${amount}` : name),
    )
  }
  return [...byException].map(([exception, types]) => [...types].join(', ') + exception).join('; ')
}

/** `label` heads the line in a stat block, and `short` starts it as a sentence. */
export function defenseLines({ defenses, conditionImmunities, reduction }: Defended) {
  const lines = [
    ...KINDS.map(([kind, label, short]) => ({
      label,
      short,
      text: typesText(defenses.filter((one) => one.kind === kind)),
    })),
    { label: 'Condition Immunities', short: 'Never gets', text: conditionImmunities.join(', ') },
    {
      label: 'Damage Reduction',
      short: 'Damage reduction',
      text: reduction ? reductionText(reduction) : '',
    },
  ]
  return lines.filter(({ text }) => text)
}
