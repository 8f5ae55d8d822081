// Going up a level: one small form, which starts from what the rules would give.
import { ABILITIES, ABILITY_NAMES, MENTAL, proficiencyFor } from '../../../shared/basics'
import type { CommandOf } from '../../../shared/commands'
import { followProficiency, modifierIn } from '../../../shared/proficiency'
import { refuse } from '../../../shared/refusal'
import type { Stats } from '../../../shared/statblock'
import type { Action, Field } from '../../../shared/views/panel'
import { setHp } from '../../core/combat/health'
import { carryOut } from '../../core/engine/engine'
import type { World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature } from '../../core/engine/state'
import { nextSlots, withoutTrailingZeros } from './casters'
import { characters } from './rule'

type LevelUp = CommandOf<'character.levelUp'>

/** What the next level gives, as far as the sheet tells. */
function usualGains({ stats }: Creature, { book: { edition } }: World) {
  const { level, hitDie, spellDc, spellAttack, slots, pactSlots } = readDraft(stats)
  const step = edition.hasProficiency ? proficiencyFor(level + 1) - proficiencyFor(level) : 0
  const next = slots && edition.hasProficiency ? nextSlots(slots, level, !!pactSlots) : slots
  return {
    level: level + 1,
    hp: hitDie && Math.max(1, hitDie / 2 + 1 + modifierIn(stats, 'con')),
    spellDc: spellDc === undefined ? undefined : spellDc + step,
    spellAttack: spellAttack === undefined ? undefined : spellAttack + step,
    slots: next?.join(' ') || undefined,
  }
}

export function levelUpAction(creature: Creature, world: World): Action {
  const { level, hp, spellDc, spellAttack, slots } = usualGains(creature, world)
  const { className, hitDie } = creature.stats
  const options = ABILITIES.map((value) => ({ value, label: ABILITY_NAMES[value] }))
  const fields: (Field | false)[] = [
    { name: 'hp', label: 'Hit points gained', input: 'number', value: hp, min: 1 },
    !!className &&
      /\d/.test(className) && { name: 'className', label: 'Class', input: 'text', value: className, optional: true },
    { name: 'raise', label: '+1 to a score', input: 'choice', options, optional: true },
    world.book.edition.hasProficiency && {
      name: 'alsoRaise',
      label: 'And +1 to',
      input: 'choice',
      options,
      optional: true,
    },
    spellDc !== undefined && { name: 'spellDc', label: 'Spell save DC', input: 'number', value: spellDc, min: 0 },
    spellAttack !== undefined && { name: 'spellAttack', label: 'Spell attack', input: 'number', value: spellAttack },
    !!slots && { name: 'slots', label: 'Slots, from the 1st level', input: 'text', value: slots },
  ]
  return {
    label: 'Level up…',
    hint: `${creature.name}, to level ${level}.${hitDie ? ` The hit points are a d${hitDie}’s average, with Constitution.` : ''}`,
    command: { type: 'character.levelUp', creature: creature.id, level },
    fields: fields.filter((field) => field !== false),
  }
}

/** The mental score that its spell save DC comes from, if the sheet's numbers bear that out. */
const castingScore = (stats: Stats) =>
  MENTAL.find((ability) => stats.spellDc === 8 + proficiencyFor(stats.level) + modifierIn(stats, ability))

function statsAfter(creature: Creature, gains: LevelUp, world: World): Stats {
  const before = readDraft(creature.stats)
  const { level, hp, raise, alsoRaise, className, spellDc, spellAttack } = gains
  const stats = { ...structuredClone(before), level, className, spellDc, spellAttack }
  for (const ability of [raise, alsoRaise]) if (ability && stats.abilities[ability] !== null) stats.abilities[ability]++
  const shift = (ability: (typeof ABILITIES)[number]) => modifierIn(stats, ability) - modifierIn(before, ability)
  stats.hp += hp + shift('con') * level
  if (stats.initiative !== undefined) stats.initiative += shift('dex')
  if (world.book.edition.hasProficiency) followProficiency(stats, before)
  // A total that is the GM's own still moves with its score.
  for (const ability of ABILITIES) {
    const total = stats.saves[ability]
    if (total !== undefined && total === before.saves[ability]) stats.saves[ability] = total + shift(ability)
  }
  for (const [skill, ability] of Object.entries(world.book.skills)) {
    const total = stats.skills[skill]
    if (total !== undefined && total === before.skills[skill]) stats.skills[skill] = total + shift(ability)
  }
  const casting = world.book.edition.hasProficiency && castingScore(before)
  const usual = usualGains(creature, world)
  // A number that the GM has changed in the form is final.
  for (const key of ['spellDc', 'spellAttack'] as const) {
    const total = stats[key]
    if (casting && total !== undefined && total === usual[key]) stats[key] = total + shift(casting)
  }
  if (gains.slots) stats.slots = withoutTrailingZeros(gains.slots.split(/\D+/).map(Number))
  const levels = stats.slots?.filter(Boolean) ?? []
  // With Pact Magic alone, all its slots are of that kind.
  const isAllPact = before.slots?.filter(Boolean).join() === String(before.pactSlots?.count)
  if (isAllPact && levels.length === 1) stats.pactSlots = { level: stats.slots?.length ?? 1, count: levels[0] ?? 1 }
  return stats
}

const reachedText = (level: number, { who }: { who: string }) => `${who} reached level ${level}`
const levelled = characters.event<number>('level', {
  gm: reachedText,
  players: reachedText,
  topic: 'Rewards',
  tone: 'good',
  story: () => true,
})

characters.command('character.levelUp', (game, gains) => {
  const creature = game.creature(gains.creature)
  const before = readDraft(creature.stats)
  if (gains.level !== before.level + 1)
    refuse(`${creature.name} is of level ${before.level}, so the next is ${before.level + 1}.`)
  const missing = game.sheet(creature).maxHp.value - creature.hp
  const stats = statsAfter(creature, gains, game)
  carryOut(game, { type: 'creature.edit', creature: creature.id, stats })
  if (creature.hp > 0) setHp(game, creature, game.sheet(creature).maxHp.value - missing, true)
  levelled.emit(game, creature, gains.level)
  if (before.otherHitDice?.length || before.traits?.some(({ level }) => level))
    game.notice(`${creature.name} has several classes: check their levels and Hit Dice on the sheet.`)
})

characters.verb({
  words: ['levelup'],
  usage: 'levelup 7 @jim',
  help: 'Goes up a level, with that many more hit points. With no number, the Hit Die’s average.',
  parse: (line) => {
    const hp = line.number()
    return line.targets().map(({ creature }) => {
      const usual = usualGains(creature, line.world)
      return {
        ...usual,
        type: 'character.levelUp',
        creature: creature.id,
        hp: hp ?? usual.hp ?? line.lacks(`the hit points that ${creature.name} gains`),
      }
    })
  },
})
