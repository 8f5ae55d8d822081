// 5etools' text: `{@tags}` and nested entries, written out as a book prints them.
import { ABILITY_NAMES } from '../../../../shared/basics'
import { capital, ordinal, plusMinus } from '../../../../shared/words'
import { rechargeText, slotsHead } from '../../build/features'
import { abilityNamed } from '../../build/values'
import { data, isData, joined, list, num, own, str, type Data } from '../../data'

function attackWords(kinds: string): string {
  const range = joined([kinds.includes('m') && 'Melee', kinds.includes('r') && 'Ranged'], ' or ')
  return joined([range, kinds.includes('w') && 'Weapon', kinds.includes('s') && 'Spell', 'Attack'], ' ')
}

const signed = (text: string) => (num(text) === undefined ? text : plusMinus(Number(text)))
const shown = ([text = '', display]: string[]) => (display || text).replace('summonSpellLevel', "the spell's level")
const first = ([text = '']: string[]) => text
const NTH = ['', 'First ', 'Second ', 'Third ']

const TAGS: Record<string, (parts: string[]) => string> = {
  atk: ([kinds = '']) => `${attackWords(kinds)}:`,
  atkr: ([kinds = '']) => `${attackWords(kinds)} Roll:`,
  h: () => 'Hit: ',
  m: () => 'Miss: ',
  hom: () => 'Hit or Miss: ',
  hit: ([bonus = '', display]) => display || signed(bonus),
  d20: ([bonus = '', display]) => display || signed(bonus),
  initiative: ([bonus = '', display]) => display || signed(bonus),
  dc: ([dc, display]) => `DC ${display || dc}`,
  recharge: ([from]) => `(${rechargeText(num(from) ?? 6)})`,
  chance: ([percent, display]) => display || `${percent} percent`,
  actSave: ([ability = '']) => `${ABILITY_NAMES[abilityNamed(ability) ?? 'con']} Saving Throw:`,
  actSaveFail: ([nth]) => `${NTH[num(nth) ?? 0] ?? ''}Failure:`,
  actSaveFailBy: ([margin]) => `Failure by ${margin} or More:`,
  actSaveSuccess: () => 'Success:',
  actSaveSuccessOrFail: () => 'Failure or Success:',
  actTrigger: () => 'Trigger:',
  actResponse: ([dash]) => (dash ? 'Response—' : 'Response:'),
  hitYourSpellAttack: ([text]) => text || 'your spell attack modifier',
  dcYourSpellSave: ([text]) => text || 'your spell save DC',
  skillCheck: ([text = '']) => signed(text.split(' ').at(-1) ?? ''),
  savingThrow: ([text = '']) => signed(text.split(' ').at(-1) ?? ''),
  quickref: (parts) => parts[4] || first(parts),
  deity: (parts) => parts[3] || first(parts),
  card: (parts) => parts[3] || first(parts),
  classFeature: (parts) => parts[5] || first(parts),
  ...Object.fromEntries(['damage', 'dice', 'autodice', 'ability'].map((tag) => [tag, shown])),
  ...Object.fromEntries(
    ['filter', 'book', 'adventure', 'link', '5etools', 'footnote', 'color', 'help', 'area'].map((tag) => [tag, first]),
  ),
}

/** Tags nest, so the innermost go first. One that is not listed is a link: `name|source|shown text`. */
export function untag(text: string, depth = 0): string {
  const next = text.replace(/\{[@=](\w{1,40})\s?([^{}]{0,5000})\}/g, (_, tag: string, body: string) => {
    const parts = body.split('|')
    return own(TAGS, tag)?.(parts) ?? (parts[2] || first(parts).replace(/ \[.*\]$/, ''))
  })
  return next === text || depth >= 8 ? next : untag(next, depth + 1)
}

export function entriesText(entries: unknown): string {
  return joined(
    list(entries).map((entry) => {
      if (!isData(entry)) return Array.isArray(entry) ? entriesText(entry) : untag(str(entry))
      if (entry.type === 'spellcasting') return joined([entry.name, spellcastingText(entry)], '. ')
      const cellsText = (row: unknown) => joined(list(data(row).row ?? row).map(entriesText), ': ')
      const roll = data(entry.roll)
      const body = joined(
        [
          joined([roll.exact ?? roll.min, roll.max], '–'),
          entriesText(entry.entries ?? entry.entry ?? entry.items),
          ...(entry.rows ? [entry.colLabels, ...list(entry.rows)].map(cellsText) : []),
        ],
        entry.type === 'inline' ? '' : '\n',
      )
      const name = untag(str(entry.name ?? entry.caption))
      return joined([name && (/[.:!?]$/.test(name) ? name : `${name}.`), body], ' ')
    }),
    '\n',
  )
}

const PERIODS = {
  daily: 'day',
  rest: 'rest',
  restLong: 'long rest',
  weekly: 'week',
  monthly: 'month',
  yearly: 'year',
  charges: 'charges',
  legendary: 'legendary action',
}

export function spellcastingText(casting: Data): string {
  const hidden = list(casting.hidden)
  const line = (head: string, spells: unknown) => {
    const names = list(spells).map((spell) => (data(spell).hidden ? '' : untag(str(data(spell).entry ?? spell))))
    return joined(names) && `${head}: ${joined(names)}`
  }
  const part = (key: string) => (hidden.includes(key) ? undefined : casting[key])
  const limited = Object.entries(PERIODS).flatMap(([key, period]) =>
    Object.entries(data(part(key)))
      .sort(([one], [other]) => parseInt(other) - parseInt(one))
      .map(([uses, spells]) => line(`${parseInt(uses)}/${period}${uses.endsWith('e') ? ' each' : ''}`, spells)),
  )
  const recharged = Object.entries(data(part('recharge'))).map(([from, spells]) =>
    line(rechargeText(Number(from)), spells),
  )
  const slots = Object.entries(data(part('spells'))).map(([level, group]) => {
    const { slots: count, lower, spells } = data(group)
    const pact = num(lower) && lower !== Number(level) ? `${ordinal(Number(lower))}–` : ''
    return line(pact + slotsHead(Number(level), num(count)), spells)
  })
  const free = ['constant', 'will', 'ritual'].map((key) => line(key === 'will' ? 'At will' : capital(key), part(key)))
  return joined(
    [
      entriesText(casting.headerEntries),
      ...free,
      ...limited,
      ...recharged,
      ...slots,
      entriesText(casting.footerEntries),
    ],
    '\n',
  )
}
