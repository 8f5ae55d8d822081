// Dice and DCs outside what was read. A click only rolls them, or calls for the roll: what follows is the GM's.
import { ABILITY_NAMES, SKILLS, type Ability } from '../../../shared/basics'
import { SKILLS_35 } from '../../../shared/editions'
import { ABILITY, abilityCalled, DICE, packed } from '../../features/statblocks/reading/vocabulary'
import { marksOf, type LiveRange } from './spans'

const ALL_SKILLS: Record<string, Ability> = { ...SKILLS_35, ...SKILLS }
const pattern = (source: string) => new RegExp(source, 'gi')

const SAVE_NAME = `(?<ability>${ABILITY}|Fortitude|Reflex|Will)`
const SAVES = [
  pattern(String.raw`DC (?<dc>\d{1,2}) ${SAVE_NAME}(?: or \w+)? sav(?:ing throws?|es?\b)`),
  pattern(String.raw`\b${SAVE_NAME}(?: saving throw| save| negates| half| partial)?[:,]? \(?DC (?<dc>\d{1,2})`),
  pattern(String.raw`(?:spell )?save DC (?<dc>\d{1,2})`),
]
const CHECK = pattern(
  String.raw`DC (?<dc>\d{1,2}) (?:(?<ability>${Object.values(ABILITY_NAMES).join('|')})\b(?: \((?<skill>[a-z ]{1,30})\))?|(?<only>${Object.keys(ALL_SKILLS).join('|')}))(?: (?:ability )?check)?`,
)
const ESCAPE = pattern(String.raw`escape DC (?<dc>\d{1,2})`)
const TO_HIT = pattern(String.raw`(?<bonus>[+-]\d{1,2}) to hit`)
const ANY_DICE = pattern(String.raw`\b\d{1,4} ?\((?<inner>${DICE})\)|\b(?<dice>${DICE})`)

export const mentionsIn = (text: string): LiveRange[] => [
  ...SAVES.flatMap((search) =>
    marksOf(text, search, ({ dc, ability }) => ({
      kind: 'save',
      ability: ability ? abilityCalled(ability) : undefined,
      dc: Number(dc),
      damage: [],
      half: false,
      tags: ability ? [] : ['magic'],
    })),
  ),
  ...marksOf(text, CHECK, ({ dc, ability, skill, only }) => {
    const name = (skill ?? only)?.toLowerCase().split(' or ')[0]
    const score = ability ? abilityCalled(ability) : ALL_SKILLS[name ?? '']
    return { kind: 'check', ability: score ?? 'wis', skill: name, dc: Number(dc) }
  }),
  ...marksOf(text, ESCAPE, ({ dc }) => ({
    kind: 'check',
    ability: 'str',
    skill: 'athletics',
    dc: Number(dc),
    escape: true,
  })),
  ...marksOf(text, TO_HIT, ({ bonus }) => ({ kind: 'dice', dice: `1d20${bonus}` })),
  ...marksOf(text, ANY_DICE, ({ inner, dice }) => ({ kind: 'dice', dice: packed(inner ?? dice) })),
]
