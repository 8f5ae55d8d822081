// The labelled lines above a stat block's features.
import { MOVEMENTS } from '../../../shared/basics'
import { editionOf } from '../../../shared/editions'
import type { StatBlock } from '../../../shared/statblock'
import type { Span, StatBlockView } from '../../../shared/views/statblock'
import { capital, challengeText, saveName, signed } from '../../../shared/words'
import { xpOf5e } from '../../core/editions/experience'
import { defenseLines } from '../defenses'
import { conditionLinks } from './features'
import { mentionsIn } from './mentions'
import { spansOf } from './spans'

type Lines = StatBlockView['top']

const aside = (text: string) => (text ? ` (${text})` : '')
const line = (label: string, spans: Span[]): Lines => (spans.some(({ text }) => text) ? [{ label, spans }] : [])
const onSheet = (lines: Lines) => lines.map((one) => ({ ...one, onSheet: true }))
const commas = (spans: Span[]): Span[] => spans.flatMap((span, place) => (place > 0 ? [{ text: ', ' }, span] : [span]))

export function topLines(block: StatBlock): Lines {
  const { ac, acNote, touchAc, flatFootedAc, hp, hitDice, speed, movement, speedNote, initiative } = block
  const armor = [
    `${ac}${aside(acNote)}`,
    touchAc !== undefined && `touch ${touchAc}`,
    flatFootedAc !== undefined && `flat-footed ${flatFootedAc}`,
  ]
  const speeds = [
    `${speed} ft.`,
    ...MOVEMENTS.flatMap((mode) => (movement[mode] ? `${mode} ${movement[mode]} ft.` : [])),
  ]
  return [
    ...line('Armor Class', [{ text: armor.filter(Boolean).join(', ') }]),
    ...line('Hit Points', [{ text: `${hp}${aside(hitDice)}` }]),
    ...line('Speed', [{ text: speeds.join(', ') + aside(speedNote) }]),
    ...line('Initiative', [{ text: initiative === undefined ? '' : signed(initiative) }]),
  ]
}

export function detailLines(block: StatBlock): StatBlockView['details'] {
  const edition = editionOf(block.edition)
  const saves = edition.saves.flatMap((ability): Span[] => {
    const bonus = block.saves[ability]
    const name = saveName(ability, edition)
    return bonus === undefined
      ? []
      : [{ text: `${name} ${signed(bonus)}`, live: { kind: 'test', roll: 'save', ability, bonus } }]
  })
  const skills = Object.entries(block.skills).map(([skill, bonus]): Span => {
    const ability = edition.skills[skill] ?? 'int'
    return { text: `${capital(skill)} ${signed(bonus)}`, live: { kind: 'test', roll: 'check', ability, skill, bonus } }
  })
  const read = (text: string) => spansOf(text, [...mentionsIn(text), ...conditionLinks(text, block)])
  const { cr } = block
  const xp = cr === null || edition.xpDependsOnLevel ? '' : ` (${xpOf5e(cr).toLocaleString('en')} XP)`
  return [
    ...onSheet(line(edition.labels.saves, commas(saves))),
    ...onSheet(line('Skills', commas(skills))),
    ...onSheet(defenseLines(block).flatMap(({ label, text }) => line(label, read(text)))),
    ...line('Senses', [{ text: block.senses }]),
    ...line('Languages', [{ text: block.languages }]),
    ...block.details.flatMap(({ label, text }) => line(label, read(text))),
    ...onSheet(line('Challenge', [{ text: cr === null ? '' : challengeText(cr) + xp }])),
  ]
}
