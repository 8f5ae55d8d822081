// Effects, triggers and results in the GM's words.
import { ABILITY_NAMES } from '../basics'
import type { Change, Test } from '../effects'
import { capital, durationText, listed, signed, signedDice } from '../words'
import type { Happening, Result, Trigger } from './track'

export const ROLL_NAMES: Record<Test['roll'], string> = {
  attack: 'attacks',
  save: 'saves',
  check: 'checks',
  any: 'all d20 rolls',
  attacked: 'attacks against it',
}
export const CURE_NAMES = { lesser: 'lesser restoration', greater: 'greater restoration', disease: 'remove disease' }

function testText({ roll, ability, skill, exceptSkill, tag }: Test): string {
  const of = skill ? capital(skill) : ability && ABILITY_NAMES[ability]
  const rolls = of ? `${of} ${roll === 'any' ? 'rolls' : ROLL_NAMES[roll]}` : ROLL_NAMES[roll]
  return `${rolls}${exceptSkill ? ` but ${capital(exceptSkill)}` : ''}${tag ? ` (${tag})` : ''}`
}

const attacksText = ({ melee, weapon }: { melee?: boolean; weapon?: boolean }) =>
  `${melee ? 'melee ' : ''}${weapon ? 'weapon ' : ''}attacks`

export function changeText(change: Change): string {
  switch (change.kind) {
    case 'score':
      return `${ABILITY_NAMES[change.ability]} ${signed(change.by)}`
    case 'scoreCap':
      return `${ABILITY_NAMES[change.ability]} at most ${change.at}`
    case 'maxHp':
      return `maximum hit points ${signed(change.by)}`
    case 'maxHpHalved':
      return 'maximum hit points halved'
    case 'speed':
      return `${change.walking ? 'walking ' : ''}speed ${signed(change.by)}`
    case 'speedHalved':
      return `${change.walking ? 'walking ' : ''}speed halved`
    case 'speedMultiplied':
      return `${change.walking ? 'walking ' : ''}speed ×${change.times}`
    case 'speedCap':
      return `speed at most ${change.at}`
    case 'movement':
      return `${change.mode} speed ${change.at === 'walk' ? 'as walking' : change.at}`
    case 'ac':
      return `AC ${signed(change.by)}`
    case 'naturalArmor':
      return `AC at least ${change.base} + Dex`
    case 'acAtLeast':
      return `AC at least ${change.at}`
    case 'noDexToAc':
      return 'no Dexterity to AC'
    case 'bonus':
      return `${signed(change.by)} to ${testText(change.on)}`
    case 'bonusDice':
      return `${signedDice(change.dice)} to ${testText(change.on)}`
    case 'advantage':
    case 'disadvantage':
      return `${change.kind} on ${testText(change.on)}`
    case 'autoFail':
      return `fails ${testText(change.on)}`
    case 'passive':
      return `passive ${capital(change.skill)} ${signed(change.by)}`
    case 'condition':
      return change.name
    case 'ignoreCondition':
      return `cannot be ${change.name}`
    case 'exhaustionAtLeast':
      return `exhaustion at least ${change.level}`
    case 'resist':
      return `resists ${change.type}${change.amount ? ` ${change.amount}` : ''}${change.unless?.length ? ` unless ${change.unless.join(' or ')}` : ''}`
    case 'immune':
    case 'vulnerable':
      return `${change.kind} to ${change.type}`
    case 'immuneTo':
      return `immune to ${change.hazard}`
    case 'weaponDamageHalved':
      return 'deals half damage with weapons'
    case 'extraDamage':
      return `${signedDice(change.dice)} ${change.type ?? 'damage'} with ${attacksText(change)}`
    case 'marked':
      return `takes ${signedDice(change.dice)} ${change.type ?? 'damage'} from its marker’s ${attacksText(change)}`
    case 'evasion':
      return change.halfOnFailure ? 'evasion, and half damage on a failure' : 'evasion'
    case 'strikeOut':
      return `loses ${change.feature}`
    case 'noReactions':
      return 'no reactions'
    case 'ongoing':
      return `takes ${change.dice} ${change.type ?? 'damage'} each turn`
    case 'regenerate':
      return `heals ${change.dice} each turn`
    case 'note':
      return change.text.replace(/\.$/, '')
  }
}

export const changesText = (changes: readonly Change[]): string => capital(changes.map(changeText).join('; '))

export function triggerText(when: Trigger): string {
  switch (when.on) {
    case 'button':
      return 'at the press of a button'
    case 'save':
      return `on a ${when.result} ${when.ability ? `${ABILITY_NAMES[when.ability]} ` : ''}save`
    case 'damage':
      return `on taking ${when.type ?? 'any'} damage`
    case 'dropped':
      return 'on dropping to 0 hit points'
    case 'allyDropped':
      return 'when a companion drops to 0 hit points'
    case 'turn':
      return 'as its turn starts'
    case 'rest':
      return `after ${when.kind ? `a ${when.kind}` : 'any'} rest`
    case 'zone':
      return `on entering a zone${when.every ? `, and every ${durationText(when.every)} in it` : ''}`
    case 'zoneLeft':
      return 'on leaving its zone'
    case 'fight':
      return `when a fight ${when.edge}s`
    case 'session':
      return 'when a game session ends'
    case 'time':
      return `every ${durationText(when.every)}`
    case 'cure':
      return `on ${when.cure ? CURE_NAMES[when.cure] : 'any cure'}`
  }
}

type TableName = (id: string) => string | undefined

function resultText(result: Result, tableName: TableName): string {
  switch (result.do) {
    case 'raise':
      return `rises by ${result.amount}`
    case 'lower':
      return `falls by ${result.amount}`
    case 'set':
      return `goes to ${result.amount}`
    case 'table':
      return `a roll on ${tableName(result.table) ?? 'a table'}`
    case 'condition':
      return `${result.name}${result.lasts ? ` for ${durationText(result.lasts)}` : ''}`
    case 'damage':
      return `${result.amount} ${result.type ? `${result.type} ` : ''}damage`
    case 'exhaustion':
      return 'a level of exhaustion'
    case 'death':
      return 'death'
    case 'restart':
      return 'its clocks start again'
    case 'remind':
      return 'a reminder'
  }
}

export function happeningText({ save, results }: Happening, tableName: TableName): string {
  const all = (list: Result[]) => listed(list.map((result) => resultText(result, tableName)))
  if (!save) return all(results)
  const sides = [
    results.length > 0 && `failed: ${all(results)}`,
    save.passed.length > 0 && `passed: ${all(save.passed)}`,
  ]
  return [`${ABILITY_NAMES[save.ability]} save, DC ${save.dc}`, ...sides].filter(Boolean).join('; ')
}
