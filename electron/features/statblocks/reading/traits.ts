// Traits that hold all the time, or that answer something which happens to the creature.
import type { Trait } from '../../../../shared/activity'
import { damageTypeCalled, type DamageType } from '../../../../shared/basics'
import type { Change } from '../../../../shared/effects'
import type { StatBlock } from '../../../../shared/statblock'
import { whole, type Cursor, type Groups } from './cursor'
import { ABILITY, abilityCalled, CONDITION, DAMAGE_TYPE } from './vocabulary'

const WHO = "(?:the [\\w' -]{1,40}?|it|he|she|[A-Z][\\w'-]+)"
const TYPES = `${DAMAGE_TYPE}(?:(?: damage)?(?:,? or|,? and|,) ${DAMAGE_TYPE})*`

const typesIn = (words = ''): DamageType[] => words.split(/\W+/).flatMap((word) => damageTypeCalled(word) ?? [])

const AGAINST = whole(
  `(?:being |to resist being )?(?:(?<magic>spells|magic|other magical effects)|knocked (?<down>prone)|(?<tag>poison|${CONDITION}))`,
)

/** "against poison, spells, and illusions": what the app cannot tell is left out, and the sentence is then shown too. */
function advantageAgainst({ abilities = '', against = '' }: Groups): Found {
  const items = against.split(/,? (?:and|or|as well as) |, /).map((item) => AGAINST.exec(item)?.groups)
  const tags = new Set(
    items.flatMap((item) => (item ? [item.magic ? 'magic' : (item.down ?? item.tag ?? '').toLowerCase()] : [])),
  )
  const scores = abilities.match(new RegExp(ABILITY, 'gi'))?.map(abilityCalled) ?? [undefined]
  const changes = [...tags].flatMap((tag) =>
    scores.map((ability): Change => ({ kind: 'advantage', on: { roll: 'save', ability, tag } })),
  )
  const isQualified = /\b(?:while|if|unless|when|that)\b/i.test(against)
  return {
    trait: changes.length > 0 && !isQualified ? { kind: 'changes', changes } : undefined,
    inPart: items.includes(undefined),
  }
}

interface Found {
  trait?: Trait
  inPart?: boolean
}

const OPENERS: [RegExp, (groups: Groups) => Found][] = [
  [
    whole(`${WHO} has advantage on (?<abilities>(?:${ABILITY},? (?:and )?)*)saving throws against (?<against>.+)`),
    advantageAgainst,
  ],
  [
    whole(
      `${WHO} has advantage on (?:an attack roll|attack rolls) against a creature if at least one of [\\w' -]+ allies is within 5 (?:feet|ft\\.) of the creature and the ally (?:isn't incapacitated|doesn't have the incapacitated condition)`,
    ),
    () => ({ trait: { kind: 'packTactics' } }),
  ],
  [
    whole(
      `if ${WHO} is subjected to an effect that allows \\w+ to make a Dexterity saving throw to take only half damage, ${WHO} instead takes no damage if \\w+ succeeds on the (?:save|saving throw)(?<half>,? and only half damage if \\w+ fails)?`,
    ),
    ({ half }) => ({ trait: { kind: 'evasion', halfOnFailure: !!half } }),
  ],
  [
    whole(
      `if damage reduces ${WHO} to 0 hit points, it (?:must make|makes) a Constitution saving throw (?:with a DC of |\\(DC )(?<dc>\\d{1,2}) (?:\\+|plus) the damage taken[,)] unless the damage is (?<types>${TYPES}) or from a critical hit`,
    ),
    ({ dc, types }) => ({ trait: { kind: 'undeadFortitude', dc: Number(dc), unless: typesIn(types) } }),
  ],
  [
    whole(
      `${WHO} regains (?<amount>\\d{1,4}) hit points at the start of (?:\\w+ turn|each of \\w+ turns)(?: if \\w+ has at least 1 hit\\.? point)?(?: (?:if|and) (?<ask>.+))?`,
    ),
    ({ amount, ask }) => ({ trait: { kind: 'regeneration', amount: Number(amount), stoppedBy: [], ask } }),
  ],
  [
    whole(`if ${WHO} fails a (?:saving throw|save), ${WHO} can choose to succeed instead`),
    () => ({ trait: { kind: 'legendaryResistance' } }),
  ],
  [
    whole(`${WHO}'s? weapon attacks are magical(?: and deal .*\\(included in the attacks?\\))?`),
    () => ({ trait: { kind: 'weaponQualities', qualities: ['magical'] } }),
  ],
]

const STOPPED = whole(
  `if ${WHO} takes (?<types>${TYPES}) damage(?<other> or [^,]+)?, this trait doesn't function (?:at the start of|on) [\\w' -]+ next turn`,
)
const SURVIVES = whole(
  `${WHO} (?:dies|is destroyed) only if \\w+ starts \\w+ turn with 0 hit points and doesn't regenerate`,
)
/** They say again what the trait's kind already does. */
const RESTATES = /^on a success(?:ful save)?, [\w' -]+ drops to 1 hit point instead$|\(included in the attacks?\)$/i

function amend(trait: Trait, text: string): boolean {
  if (trait.kind !== 'regeneration') return RESTATES.test(text)
  if (SURVIVES.test(text)) return (trait.survivesAtZero = true)
  const { types, other } = STOPPED.exec(text)?.groups ?? {}
  if (types) trait.stoppedBy = typesIn(types)
  if (types && !other) return true
  // It may stop the regeneration, so the GM is asked.
  trait.ask ??= text
  return false
}

export function readTrait(sentences: Cursor[], name: string): { traits: Trait[]; unread: string[] } | undefined {
  const [first = '', ...others] = sentences.map(({ text }) => text)
  for (const [pattern, read] of OPENERS) {
    const match = pattern.exec(first)
    const { trait, inPart } = match ? read(match.groups ?? {}) : {}
    if (!trait) continue
    const unread = [...(inPart ? [first] : []), ...others.filter((text) => !amend(trait, text))]
    return { traits: [trait], unread: unread.map((text) => `${text}.`) }
  }
  // Its name is rule enough, and some stat blocks give no more.
  if (!/^legendary resistance/i.test(name)) return undefined
  return { traits: [{ kind: 'legendaryResistance' }], unread: sentences.map(({ text }) => `${text}.`) }
}

/** The parts of a stat block that are read. */
export type Readable = Pick<StatBlock, 'features' | 'details' | 'tags'>

/** 3.5e lists these among a monster's Special Qualities, and may explain them in a feature of the same name. */
export function qualitiesOf(block: Readable): { name: string; trait: Trait }[] {
  const line = block.details
    .flatMap(({ label, text }) => (/^(?:special qualities|sr)$/i.test(label) ? [`${label} ${text}`] : []))
    .join(', ')
  const numberAfter = (name: string) => Number(new RegExp(`\\b(?:${name}) (\\d{1,3})\\b`, 'i').exec(line)?.[1] ?? 0)
  const askAfter = (name: string) => new RegExp(`\\b${name} \\d+ \\(([^()]{1,200})\\)`, 'i').exec(line)?.[1]
  const [regeneration, healing, resistance] = [
    numberAfter('regeneration'),
    numberAfter('fast healing'),
    numberAfter('spell resistance|SR'),
  ]
  const found: [unknown, string, Trait][] = [
    [
      regeneration,
      'Regeneration',
      { kind: 'regeneration', amount: regeneration, stoppedBy: [], ask: askAfter('regeneration') },
    ],
    [healing, 'Fast Healing', { kind: 'fastHealing', amount: healing, ask: askAfter('fast healing') }],
    [resistance, 'Spell Resistance', { kind: 'spellResistance', value: resistance }],
    [/\bincorporeal\b/i.test(block.tags), 'Incorporeal', { kind: 'incorporeal' }],
    [
      /(?:qualities |, )(?:improved )?evasion\b/i.test(line),
      'Evasion',
      { kind: 'evasion', halfOnFailure: /improved evasion/i.test(line) },
    ],
  ]
  return line ? found.filter(([has]) => has).map(([, name, trait]) => ({ name, trait })) : []
}

const LETHAL = [
  whole(`(?<types>${TYPES}) deals? (?:normal|lethal) damage to [\\w' -]+`),
  whole(`[\\w' -]+ takes? (?:normal|lethal) damage from (?<types>${TYPES})`),
]
const HAS_TERMS =
  /\b(?:only|provided|if|unless|except|however|while|when|as long as|normal damage|takes? damage from)\b/i

/** A quality with what its feature says of it. */
export function explainQuality(listed: Trait, sentences: Cursor[]): { traits: Trait[]; unread: string[] } {
  const trait = { ...listed }
  const unread: string[] = []
  for (const { text } of sentences) {
    const types = LETHAL.map((pattern) => pattern.exec(text)?.groups?.types).find(Boolean)
    if (types && trait.kind === 'regeneration') {
      trait.stoppedBy = typesIn(types)
      continue
    }
    unread.push(`${text}.`)
    const bearsOnIt =
      HAS_TERMS.test(text.replace(/(?:so|as) long as it has at least 1 hit point/i, '')) &&
      !/\b(?:limb|regrow|sever)/i.test(text)
    if (bearsOnIt && (trait.kind === 'regeneration' || trait.kind === 'fastHealing')) trait.ask ??= text
  }
  return { traits: [trait], unread }
}
