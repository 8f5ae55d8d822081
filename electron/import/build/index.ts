// The one builder behind every reader: printed words in, a checked stat block and its doubts out.
import { LIMITS, modifierOf, SKILLS } from '../../../shared/basics'
import { blankStatBlock } from '../../../shared/blank'
import { editionOf } from '../../../shared/editions'
import type { ImportedCreature } from '../../../shared/imports'
import { refuse } from '../../../shared/refusal'
import { statBlockSchema, type StatBlock } from '../../../shared/statblock'
import { capital, listed } from '../../../shared/words'
import { joined } from '../data'
import type { Draft, Field } from '../draft'
import { readDefenses, splitImmunities } from './defenses'
import { buildFeatures } from './features'
import { NOTHING, setNumbers, type Building } from './numbers'
import { setSheet } from './sheet'
import {
  abilityNamed,
  asciiSigns,
  items,
  maxDexIn,
  readBonuses,
  readKind,
  readReduction,
  withoutSoftHyphens,
} from './values'

export type Built = Pick<ImportedCreature, 'block' | 'doubts' | 'kept'>

/** The library gives each creature an id of its own when it is taken in. */
export const IMPORTED_ID = 'imported'

export function checkedBlock(candidate: unknown): StatBlock {
  const result = statBlockSchema.safeParse(candidate)
  if (result.success) return result.data
  const [issue] = result.error.issues
  return refuse(`Its ${issue?.path.join(' ') || 'stat block'} cannot be used: ${issue?.message}.`)
}

function cleanFields({ fields }: Draft): Draft['fields'] {
  const cleaned: Draft['fields'] = {}
  for (const [field, printed = ''] of Object.entries(fields)) {
    if (printed.length > LIMITS.line) refuse(`Its ${field} line is longer than ${LIMITS.line} characters.`)
    const text = asciiSigns(withoutSoftHyphens(printed)).replace(/\s+/g, ' ').trim()
    const dashMeansSomething = field === 'cr' || abilityNamed(field)
    if (text && (dashMeansSomething || !NOTHING.test(text))) cleaned[field as Field] = text
  }
  return cleaned
}

/** A name in capitals is a heading's style, not its spelling. */
const unshouted = (name: string): string =>
  /^[^a-z]*[A-Z]{4}[^a-z]*$/.test(name)
    ? name.replace(/[\p{L}'’]+/gu, (word, index: number) =>
        index && /^(?:OF|THE|AND|OR|IN|A|AFTER)$/.test(word) ? word.toLowerCase() : capital(word.toLowerCase()),
      )
    : name

function setKind({ fields, block, doubts }: Building): void {
  const { size, sizes, type, tags, alignment } = readKind(fields.kind ?? '')
  block.alignment = fields.alignment ?? alignment
  // A character's line is its people and class ("High Elf Wizard"), which is no creature type.
  const described = block.character && !size
  block.type = described ? '' : type.toLowerCase()
  block.tags = described ? joined([type, tags]) : tags
  if (size) block.size = size
  else if (!block.character)
    doubts.push({ field: 'size', missing: true, message: 'No size is given; Medium stands in.' })
  if (sizes) block.details.push({ label: 'Sizes', text: sizes })
}

function setBonuses({ fields, block, keep }: Building): void {
  const saves = readBonuses(fields.saves ?? '')
  for (const [name, bonus] of saves.bonuses) {
    const ability = abilityNamed(name)
    if (ability) block.saves[ability] = bonus
    else saves.unread.push(`${name} ${bonus}`)
  }
  keep('Other Saves', saves.unread.join(', '))

  const skills = readBonuses(fields.skills ?? '')
  for (const [name, bonus] of skills.bonuses) {
    const known = Object.keys(SKILLS).find((skill) => skill.replaceAll(' ', '') === name)
    if (!(name in Object.prototype)) block.skills[known ?? name] = bonus
  }
  keep('Other Skills', skills.unread.join(', '))
  // A party's list often gives only the passive score, which is ten over the skill.
  const passive = parseInt(
    fields.passive ?? /passive (?:wisdom \()?perception\)?:? (\d+)/i.exec(fields.senses ?? '')?.[1] ?? '',
  )
  const untrained = 10 + modifierOf(block.abilities.wis ?? 10)
  if (block.character && passive >= 0 && passive <= 100 && passive !== untrained)
    block.skills.perception ??= passive - 10
}

function setDefenses({ fields, block, keep }: Building): void {
  const immunities = splitImmunities(fields.immune ?? '')
  const lines = [
    ['vulnerable', 'Other Vulnerabilities', fields.vulnerable],
    ['resist', 'Other Resistances', fields.resist],
    ['immune', 'Other Immunities', immunities.damage],
  ] as const
  for (const [kind, label, printed = ''] of lines) {
    const { defenses, unread } = readDefenses(kind, printed)
    block.defenses.push(...defenses)
    keep(label, unread.join('; '))
  }
  const conditions = [...immunities.conditions, ...items(fields.conditionImmune ?? '')].map((condition) =>
    condition
      .toLowerCase()
      .replace(/^and |\.$/g, '')
      .replace(/^exhausted$/, 'exhaustion'),
  )
  const plain = (condition: string) => /^[\p{L}-]{1,30}(?: [\p{L}-]{1,30})?$/u.test(condition)
  block.conditionImmunities = [...new Set(conditions.filter(plain))]
  keep('Other Condition Immunities', conditions.filter((condition) => !plain(condition)).join(', '))
  const reduction = readReduction(fields.reduction ?? '')
  if (reduction) block.reduction = reduction
}

function setFeatures({ fields, block, doubts }: Building, draft: Draft): void {
  const { features, uses, misread } = buildFeatures(draft)
  block.features = features.map((feature) => ({ ...feature, name: unshouted(feature.name) }))
  if (misread.length > 0) {
    doubts.push({ field: 'features', message: `A letter in the dice of ${listed(misread)} was read as 1.` })
  }
  if (uses?.note) block.details.push({ label: 'Legendary Action Uses', text: uses.note })
  const count = uses?.count ?? parseInt(fields.legendaryActions ?? '')
  if (!features.some(({ section }) => section === 'legendary')) return
  block.legendaryActions = count <= 20 ? count : 3
  if (!(count <= 20)) {
    const message = 'The number of legendary actions is not given; the usual 3 stands in.'
    doubts.push({ field: 'legendaryActions', missing: true, message })
  }
}

export function build(draft: Draft): Built {
  const name = withoutSoftHyphens(draft.name).replace(/\s+/g, ' ').trim()
  const block = blankStatBlock(IMPORTED_ID, name.slice(0, LIMITS.name) || 'Unnamed creature')
  const fields = cleanFields(draft)
  const doubts = [...draft.doubts]
  const kept: string[] = []
  const keep = (label: string, text: string) => {
    if (!text) return
    block.details.push({ label, text })
    kept.push(`${label}: ${text}`)
  }
  const building = { fields, block, doubts, keep }
  if (name !== block.name) {
    doubts.push({ field: 'name', message: name ? 'The name was too long, and is cut short.' : 'No name is given.' })
  }
  if (draft.character) block.character = true

  for (const set of [setKind, setNumbers, setBonuses, setDefenses]) set(building)
  block.details.push(...draft.details.filter(({ text }) => !NOTHING.test(text)))
  setFeatures(building, draft)

  const newWording = block.features.some(({ text }) => /Attack Roll: |Saving Throw: DC/.test(text))
  block.edition = draft.edition ?? (newWording ? '2024' : '2014')
  if (block.character) setSheet(block, draft.sheet)
  const worn = joined([block.acNote, block.details.find(({ label }) => label === 'Gear')?.text])
  const maxDex = draft.maxDex ?? (editionOf(block.edition).hasTouchAc ? undefined : maxDexIn(worn))
  if (maxDex !== undefined) block.maxDex = maxDex

  const passive = fields.passive && !/passive/i.test(fields.senses ?? '') && `passive Perception ${fields.passive}`
  block.senses = joined([fields.senses, passive])
  block.languages = fields.languages ?? ''
  block.source = fields.source ?? ''

  const unmapped = draft.unmapped.filter(({ text }) => text).map(({ label, text }) => `${label}: ${text}`)
  const notes = joined([...draft.notes, ...unmapped], '\n\n')
  block.notes = notes.slice(0, LIMITS.text)
  if (notes !== block.notes) doubts.push({ field: 'features', message: 'The notes were too long, and are cut short.' })
  return { block: checkedBlock(block), doubts, kept: [...kept, ...unmapped] }
}
