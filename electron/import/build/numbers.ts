// The numbers that a fight needs. One that the file lacks gets a stand-in, and is always reported.
import { ABILITIES, ABILITY_NAMES, LIMITS, modifierOf } from '../../../shared/basics'
import type { Doubt, DoubtField } from '../../../shared/imports'
import type { StatBlock } from '../../../shared/statblock'
import { plusMinus } from '../../../shared/words'
import type { Draft } from '../draft'
import { MISREAD_DICE } from './features'
import { readArmor, readChallenge, findDice, readHitPoints, readSpeed } from './values'

export interface Building {
  fields: Draft['fields']
  block: StatBlock
  doubts: Doubt[]
  /** Keeps a printed line that the rules cannot read on the stat block, and lists it. */
  keep(label: string, text: string): void
}

export const NOTHING = /^(?:[-—–−]+|none|n\/?a|null)?\.?$/i

function standIn({ doubts }: Building, field: DoubtField, label: string, printed: string | undefined, value: unknown) {
  const cause = printed
    ? `${label} is given as “${printed.slice(0, 80)}”, not as a usable number`
    : `No ${label} is given`
  doubts.push({ field, missing: true, message: `${cause}; ${String(value)} stands in.` })
}

function setAbilities(building: Building): void {
  const { fields, block } = building
  for (const ability of ABILITIES) {
    const printed = fields[ability]
    const score = Number(/^\d{1,3}(?![\d.,]*[1-9])/.exec(printed ?? '')?.[0])
    if (score <= 200) block.abilities[ability] = score
    else if (printed && /^(?:[-—–−Ø]+$|[—–] )/.test(printed)) block.abilities[ability] = null
    else standIn(building, ability, ABILITY_NAMES[ability], printed, 10)
  }
}

function setArmor(building: Building): void {
  const { fields, block } = building
  const { ac, note, formula, others } = readArmor(fields.ac ?? '')
  const usable = ac !== undefined && ac <= 200
  Object.assign(block, others, { ac: usable ? ac : 10, acNote: note })
  if (!usable || formula) standIn(building, 'ac', 'Armor Class', fields.ac, block.ac)
}

function setHitPoints(building: Building): void {
  const { fields, block, doubts } = building
  const printed = (fields.hp ?? '').replace(MISREAD_DICE, '1')
  const read = readHitPoints(printed)
  const dice = read.dice ?? findDice(fields.hitDice ?? '')
  const usable = read.hp !== undefined && read.hp >= 1 && read.hp <= LIMITS.number
  block.hp = usable && read.hp ? read.hp : Math.min(LIMITS.number, Math.max(1, dice?.average ?? 1))
  block.level = Math.min(1000, dice?.count ?? read.count ?? 1)
  if (read.rest) building.keep('Printed Hit Points', printed)
  if (!usable && dice) doubts.push({ field: 'hp', message: `Only Hit Dice are given; ${block.hp} is their average.` })
  else if (!usable || (!read.dice && /^ ?(?:\+|plus)|\d/.test(read.rest))) {
    standIn(building, 'hp', 'Hit Points', printed, block.hp)
  }
  // "1/2 d8" is not dice that can be rolled.
  if (!dice || /\d\/\d ?d/.test(printed)) return void (block.level = dice ? 1 : block.level)

  // Several formats leave the Constitution bonus out of the dice.
  const bonus = dice.count * modifierOf(block.abilities.con ?? 10)
  const bare = !/[+-]/.test(dice.dice) && bonus !== 0 && dice.average + bonus === block.hp
  block.hitDice = bare ? dice.dice + plusMinus(bonus) : dice.dice
  if (!bare && !block.character && Math.abs(dice.average - block.hp) > 1) {
    const message = `${dice.dice} averages ${dice.average}, but ${block.hp} hit points are given.`
    doubts.push({ field: 'hp', message })
  }
}

function setSpeed(building: Building): void {
  const { found, ...speed } = readSpeed(building.fields.speed ?? '')
  Object.assign(building.block, speed, !found && { speed: 30 })
  if (!found) standIn(building, 'speed', 'Speed', building.fields.speed, '30 ft.')
}

function setChallenge(building: Building): void {
  const { fields, block, doubts } = building
  const level = Number(/^\d{1,3}\b/.exec(fields.level ?? '')?.[0])
  if (level >= 1 && (block.character || !block.hitDice)) block.level = level
  else if (block.character && !block.hitDice) standIn(building, 'level', 'level', fields.level, 1)
  if (block.character) return
  block.cr = readChallenge(fields.cr ?? '') ?? null
  if (block.cr !== null && /lair|coven/i.test(fields.cr ?? '')) {
    block.details.push({ label: 'Printed Challenge', text: fields.cr ?? '' })
  }
  if (block.cr !== null || /^(?:none|[-—–])/i.test(fields.cr ?? '')) return
  const message = fields.cr ? `“${fields.cr.slice(0, 80)}” is not a challenge rating.` : 'No challenge rating is given.'
  doubts.push({ field: 'cr', missing: true, message })
}

export function setNumbers(building: Building): void {
  for (const set of [setAbilities, setArmor, setHitPoints, setSpeed, setChallenge]) set(building)
  const initiative = /^([+-]?) ?(\d{1,3})\b/.exec(building.fields.initiative ?? '')
  if (initiative) building.block.initiative = Number(`${initiative[1]}${initiative[2]}`) || 0
}
