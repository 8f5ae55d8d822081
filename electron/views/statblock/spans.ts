// Finding what can be clicked in a line of a stat block, as 2014, 2024 and 3.5e each word it.
import { ABILITY_NAMES, damageTypeCalled, SKILLS, type Ability } from '../../../shared/basics'
import { SKILLS_35 } from '../../../shared/editions'
import { tagsIn } from '../../../shared/rollTags'
import type { DamageRoll, Live, Span } from '../../../shared/views/statblock'
import { damageIn, DICE, tidyDice, TYPE, type Found } from './damage'

export interface LiveRange {
  start: number
  end: number
  live: Live
}

const ABILITY = `${Object.values(ABILITY_NAMES).join('|')}|Fortitude|Reflex|Will|Str|Dex|Con|Int|Wis|Cha|Fort|Ref`
const SAVES_35: Record<string, Ability> = { for: 'con', ref: 'dex', wil: 'wis' }
const ALL_SKILLS: Record<string, Ability> = { ...SKILLS_35, ...SKILLS }
const BONUS = String.raw`[+\-−–] ?\d{1,3}`
const pattern = (source: string) => new RegExp(source, 'gi')

function abilityCalled(word: string): Ability {
  const short = word.slice(0, 3).toLowerCase()
  return SAVES_35[short] ?? (short as Ability)
}

const ATTACK = pattern(
  String.raw`(?<kind>melee or ranged|melee|ranged)(?<with> weapon| spell)? attack(?: roll)?:? (?<bonus>${BONUS})(?: to hit)?`,
)
const ATTACK_35 = pattern(
  String.raw`(?<bonus>${BONUS})(?<more>(?:/${BONUS}){0,5}) (?<kind>melee|ranged)(?<touch> touch)?\*? ?(?=\((?<hit>[^()]{0,200})|)`,
)
const HIT_35 = pattern(
  String.raw`(?:^|plus )(${DICE}|\d{1,3}\b)(?: (${TYPE}))?(?! (?:str|dex|con|int|wis|cha))(?!\w|[+-]\d)`,
)
const SAVES = [
  pattern(
    String.raw`DC (?<dc>\d{1,2}) (?<ability>${ABILITY})(?: or (?:${ABILITY}))?(?: saving throws?| saves?\b|(?<=Fortitude|Reflex|Will))`,
  ),
  pattern(
    String.raw`\b(?<ability>${ABILITY})(?: saving throw| save| negates| half| partial)?(?::|,)? \(?DC (?<dc>\d{1,2})`,
  ),
]
const CHECK = pattern(
  String.raw`DC (?<dc>\d{1,2}) (?:(?<ability>${ABILITY})\b(?: \((?<skill>[a-z ]{1,30})\))?|(?<only>${Object.keys(ALL_SKILLS).join('|')}))(?: (?:ability )?check)?`,
)
const ESCAPE = pattern(String.raw`escape DC (?<dc>\d{1,2})`)
const SPELL_DC = pattern(String.raw`(?:spell )?save DC (?<dc>\d{1,2})`)
const SPELL_ATTACK = pattern(String.raw`(?<bonus>${BONUS}) to hit`)
const ANY_DICE = pattern(String.raw`\b\d{1,4} ?\((?<inner>${DICE})\)|\b(?<dice>${DICE})`)

type Groups = Partial<Record<string, string>>

export function marksOf(
  text: string,
  search: RegExp,
  read: (groups: Groups, end: number, start: number) => Live | undefined,
): LiveRange[] {
  return [...text.matchAll(search)].flatMap((match) => {
    const end = match.index + match[0].trimEnd().length
    const live = read(match.groups ?? {}, end, match.index)
    return live ? { start: match.index, end, live } : []
  })
}

function attacksIn(text: string, damages: Found[]): LiveRange[] {
  const fifth = marksOf(text, ATTACK, ({ kind = '', with: means = '', bonus = '' }, end) => ({
    kind: 'attack',
    bonus: Number(tidyDice(bonus)),
    ranged: /^ranged/i.test(kind),
    eitherRange: / or /i.test(kind),
    weapon: !/spell/i.test(means),
    // What follows a DC depends on that save.
    damage:
      damages.find(({ start }) => start > end && /hit:(?:(?!\bDC \d|\. ).)*$/i.test(text.slice(end, start)))?.damage ??
      [],
  }))
  const third = [...text.matchAll(ATTACK_35)].flatMap((match) => {
    const { bonus = '', more = '', kind = '', touch, hit = '' } = match.groups ?? {}
    const damage = [...hit.matchAll(HIT_35)].map(([, dice = '', type]): DamageRoll => ({
      dice: tidyDice(dice),
      damageType: damageTypeCalled(type),
    }))
    const bonuses = (bonus + more).split('/')
    let start = match.index
    return bonuses.map((one, place): LiveRange => {
      const end = place === bonuses.length - 1 ? match.index + match[0].trimEnd().length : start + one.length
      const live: Live = {
        kind: 'attack',
        bonus: Number(tidyDice(one)),
        ranged: /ranged/i.test(kind),
        touch: !!touch,
        weapon: !touch,
        damage,
      }
      const mark = { start, end, live }
      start = end + 1
      return mark
    })
  })
  return [...fifth, ...third]
}

/** Damage is a save's when it is in the same sentence, or in one about failing it. */
function dependsOnSave(between: string, after: string): boolean {
  if (/\bDC \d/.test(between)) return false
  const [first = '', ...later] = between.split(/\. (?=[A-Z])/)
  const sentence = later.at(-1) ?? first
  const repeats = /at the (?:start|end) of each|repeat/i.test(sentence + after)
  return !repeats && (later.length === 0 || /fail/i.test(sentence + after))
}

/** Later sentences tell how it ends, where a spell may be named that is only the cure. */
function saveTagsIn(before: string, after: string): string[] | undefined {
  const [first = '', second = ''] = after.split(/\. (?=[A-Z])/)
  const outcome = /^Failure/.test(second) ? `${first} ${second}` : first
  const tags = tagsIn(outcome, 'save').filter((tag) => tag !== 'magic')
  if (/against this magic|\bmagically\b/i.test(before + outcome)) tags.push('magic')
  return tags.length > 0 ? tags : undefined
}

function savesIn(text: string, damages: Found[]): LiveRange[] {
  return SAVES.flatMap((search) =>
    [...text.matchAll(search)].flatMap((match) => {
      const { dc, ability = '' } = match.groups ?? {}
      const [start, end] = [match.index, match.index + match[0].length]
      const rest = text.slice(end).split(/\bDC \d/)[0] ?? ''
      const next = damages.find((found) => found.start > end)
      const follows = next && dependsOnSave(text.slice(end, next.start), text.slice(next.end).split(/[.,]/)[0] ?? '')
      // 3.5e gives the damage first: "4d10 fire, Reflex DC 19 half".
      const terse = /^ ?(?:for )?half/.test(rest) || /half/i.test(match[0])
      const earlier = terse ? damages.findLast((one) => one.end < start) : undefined
      const found = follows ? next : earlier
      const half = terse || /half as much|half (?:the |that )?(?:\w+ )?damage|takes? (?:only )?half/i.test(rest)
      const live: Live = {
        kind: 'save',
        ability: abilityCalled(ability),
        dc: Number(dc),
        damage: found?.damage ?? [],
        half,
        tags: saveTagsIn(text.slice(0, start), rest),
      }
      return [{ start, end, live }, ...(found ? [{ start: found.start, end: found.end, live }] : [])]
    }),
  )
}

/** Earlier marks win over later ones that overlap them. */
export function spansOf(text: string, links: (text: string) => LiveRange[]): Span[] {
  const damages = damageIn(text)
  const attacks = attacksIn(text, damages)
  const weapon = attacks.some(({ live }) => live.kind === 'attack' && live.weapon)
  const marks = [
    ...attacks,
    ...savesIn(text, damages),
    ...marksOf(text, CHECK, ({ dc, ability, skill, only }) => {
      const name = (skill ?? only)?.toLowerCase().split(' or ')[0]
      return {
        kind: 'check',
        ability: ability ? abilityCalled(ability) : (ALL_SKILLS[name ?? ''] ?? 'wis'),
        skill: name,
        dc: Number(dc),
      }
    }),
    ...marksOf(text, ESCAPE, ({ dc }) => ({
      kind: 'check',
      ability: 'str',
      skill: 'athletics',
      dc: Number(dc),
      escape: true,
    })),
    ...marksOf(text, SPELL_DC, ({ dc }) => ({
      kind: 'save',
      dc: Number(dc),
      damage: [],
      half: false,
      tags: ['magic'],
    })),
    ...marksOf(text, SPELL_ATTACK, ({ bonus = '' }) => ({
      kind: 'attack',
      bonus: Number(tidyDice(bonus)),
      ranged: true,
      eitherRange: true,
      weapon: false,
      damage: [],
    })),
    ...damages.map(({ start, end, damage }): LiveRange => ({ start, end, live: { kind: 'damage', damage, weapon } })),
    ...marksOf(text, ANY_DICE, ({ inner, dice }) => ({ kind: 'dice', dice: tidyDice(inner ?? dice ?? '') })),
    ...links(text),
  ]
  const kept: LiveRange[] = []
  for (const mark of marks) if (kept.every(({ start, end }) => mark.end <= start || mark.start >= end)) kept.push(mark)

  const spans: Span[] = []
  let done = 0
  for (const { start, end, live } of kept.sort((a, b) => a.start - b.start)) {
    if (start > done) spans.push({ text: text.slice(done, start) })
    spans.push({ text: text.slice(start, end), live })
    done = end
  }
  return done < text.length ? [...spans, { text: text.slice(done) }] : spans
}
