// Verbs that bring creatures in, or change their base numbers.
import { ABILITIES, SIZES, type EditionId } from '../../../shared/basics'
import { HIT_DIE_SIZES } from '../../../shared/character'
import { oncePer } from '../../../shared/collections'
import type { CommandOf } from '../../../shared/commands'
import { refuse } from '../../../shared/refusal'
import type { StatBlock, Stats } from '../../../shared/statblock'
import type { Kind } from '../../../shared/views/gm'
import { listed } from '../../../shared/words'
import { monstersFor } from '../../core/creatures/namesakes'
import { nameKey, type Line } from '../../core/engine/line'
import { readDice } from '../../core/rolls/dice'
import { isPluralOf, someOf } from '../mentions'
import { verb } from './parts'

const NUMBERS = {
  level: 'level',
  hp: 'hp',
  ac: 'ac',
  speed: 'speed',
  touch: 'touchAc',
  flat: 'flatFootedAc',
  dc: 'spellDc',
  attack: 'spellAttack',
} as const
const SAVES = { fort: 'con', ref: 'dex', will: 'wis' } as const
const FIELDS = [
  ...Object.keys(NUMBERS),
  ...ABILITIES,
  'cr',
  'size',
  'type',
  ...Object.keys(SAVES),
  'dr',
  'slots',
  'hitdie',
  'class',
]
const ARRIVAL = ['hidden', 'as', 'init']

function challengeIn(line: Line): number | undefined {
  const text = line.field('cr')?.normalize('NFKC').replace('⁄', '/')
  if (text === undefined) return undefined
  const [, top, bottom = '1'] =
    /^(\d*\.?\d+)(?:\/([1-9]\d*))?$/.exec(text) ?? refuse(`“cr” needs a number such as 3 or 1/4, not “${text}”.`)
  return Number(top) / Number(bottom)
}

/** Every number that follows the word. */
function slotsIn({ words }: Line): number[] | undefined {
  const place = words.findIndex((word) => word.toLowerCase() === 'slots')
  if (place < 0) return undefined
  const end = words.findIndex((word, at) => at > place && !/^\d+$/.test(word))
  const [, ...slots] = words.splice(place, end < 0 ? Infinity : end - place)
  return slots.length > 0 ? slots.map(Number) : refuse('“slots” needs a number for each level, such as “slots 4 3 2”.')
}

function hitDieIn(line: Line): Stats['hitDie'] {
  const said = line.field('hitdie')
  if (said === undefined) return undefined
  const sides = Number(said.replace(/^1?d/i, ''))
  return (
    HIT_DIE_SIZES.find((one) => one === sides) ??
    refuse(`A Hit Die has ${listed(HIT_DIE_SIZES.map(String), 'or')} sides, not “${said}”.`)
  )
}

function statsIn(line: Line, base?: Stats): NonNullable<CommandOf<'creature.edit'>['stats']> {
  const given = <Key extends string>(pairs: (readonly [string, Key])[]) =>
    Object.fromEntries(
      pairs.map(([word, key]) => [key, line.numberField(word)]).filter(([, value]) => value !== undefined),
    ) as Partial<Record<Key, number>>
  const slots = slotsIn(line)
  const size = line.field('size')?.toLowerCase()
  const reduction = line.numberField('dr')
  return {
    ...given(Object.entries(NUMBERS)),
    abilities: given(ABILITIES.map((ability) => [ability, ability] as const)),
    saves: { ...base?.saves, ...given(Object.entries(SAVES)) },
    cr: challengeIn(line),
    slots,
    hitDie: hitDieIn(line),
    className: line.field('class'),
    size:
      size === undefined
        ? undefined
        : (SIZES.find((one) => one === size) ?? refuse(`A size is ${listed(SIZES, 'or')}, not “${size}”.`)),
    type: line.field('type')?.toLowerCase(),
    reduction: reduction === undefined ? undefined : { amount: reduction, unless: ['magical'] },
  }
}

const arrivalIn = (line: Line) => ({
  alias: line.field('as'),
  initiative: line.numberField('init'),
  hidden: line.flag('hidden') || undefined,
})

const countIn = ({ words }: Line) =>
  words.length > 1 && /^-?\d+$/.test(words[0] ?? '') ? Number(words.shift()) : undefined

const countDiceIn = ({ words }: Line) => (words.length > 1 && readDice(words[0] ?? '') ? words.shift() : undefined)

function create(line: Line, kind: Kind): CommandOf<'creature.create'> {
  const count = kind === 'pc' ? undefined : countIn(line)
  // The first word is always the name, so a character may be called Dex.
  // So is a field's word with no value of its own: "Old Will hp 9".
  const isField = (word = '') => FIELDS.includes(word.toLowerCase())
  // And one of these with no number after it: "Big Attack Dog hp 9".
  const isPlainWord = (word: string, next = '') => /^(?:dc|attack|slots)$/i.test(word) && !/^[+-]?\d/.test(next)
  const end = line.words.findIndex(
    (word, place, words) =>
      place > 0 &&
      !isPlainWord(word, words[place + 1]) &&
      (isField(word) ? !isField(words[place + 1]) : ARRIVAL.includes(word.toLowerCase())),
  )
  const name = line.words.splice(0, end < 0 ? Infinity : end).join(' ') || line.lacks('a name')
  const { hp, ...stats } = statsIn(line)
  if (hp === undefined) return refuse(`Give ${name}’s hit points, such as “hp 30”.`)
  return { type: 'creature.create', kind, name, stats: { ...stats, hp }, count, ...arrivalIn(line) }
}

const namesOf = oncePer((monsters: readonly StatBlock[]) => monsters.map(({ name }) => name))
const keysOf = oncePer((monsters: readonly StatBlock[]) =>
  monsters.map((block) => ({ block, key: nameKey(block.name) })),
)

function monsterCalled(said: string, monsters: readonly StatBlock[], edition: EditionId): StatBlock {
  const wanted = nameKey(said)
  const all = keysOf(monsters)
  const exact = all.find(({ key }) => key === wanted) ?? all.find(({ key }) => isPluralOf(wanted, key))
  if (exact) return exact.block
  const starting = all.filter(({ key }) => key.startsWith(wanted))
  const near = starting.length > 0 ? starting : all.filter(({ key }) => key.includes(wanted))
  const ofEdition = near.filter(({ block }) => block.edition === edition)
  const [first, ...others] = ofEdition.length > 0 ? ofEdition : near
  if (!first || !wanted) return refuse(`The bestiary has no “${said}”.`)
  return others.length === 0
    ? first.block
    : refuse(`“${said}” could be ${someOf([first, ...others].map(({ block }) => block.name))}.`)
}

export const arrivalVerbs = [
  verb(
    'add 4 goblin',
    'Adds from the bestiary, by a number or dice. Also: hidden, rolled (hit points), ally, init 12, as "Old man".',
    (line) => {
      const count = countIn(line)
      const countDice = count === undefined ? countDiceIn(line) : undefined
      const monsters = monstersFor(line.world, line.library)
      // A monster's own name may hold one of the words below.
      const whole = keysOf(monsters).find(({ key }) => key === nameKey(line.words.join('')))
      if (whole && line.rest()) return { type: 'creature.add', block: whole.block.id, count, countDice }
      const kind = line.flag('ally') ? 'ally' : undefined
      const hp = line.flag('rolled') ? 'rolled' : undefined
      const arrival = arrivalIn(line)
      const block = monsterCalled(
        line.rest() || line.lacks('a monster’s name'),
        monsters,
        line.world.book.edition.id,
      ).id
      return { type: 'creature.add', block, count, countDice, kind, hp, ...arrival }
    },
    { suggest: (world, library) => namesOf(monstersFor(world, library)) },
  ),
  verb(
    'pc Jim level 5 hp 40 ac 15 con 14',
    'Makes a character. Also: the other scores, speed, class, hitdie 8, dc 15, attack 7, slots 4 3 2, fort, ref, will.',
    (line) => create(line, 'pc'),
    { suggest: FIELDS },
  ),
  verb(
    'npc Hulk cr 10 hp 200 size huge',
    'Makes a quick monster, with the same fields as pc.',
    (line) => create(line, 'monster'),
    { suggest: [...FIELDS, ...SIZES, ...ARRIVAL] },
  ),
  verb('ally Rex hp 11 ac 13', 'Makes a companion who fights for the party.', (line) => create(line, 'ally'), {
    suggest: FIELDS,
  }),
  verb(
    'edit level 6 hp 47 @jim',
    'Changes base numbers, with the same fields as pc.',
    (line) => {
      if (line.words.length === 0) line.lacks('a field and its value, such as “ac 16”')
      const { id, stats } = line.one()
      return { type: 'creature.edit', creature: id, stats: statsIn(line, stats) }
    },
    { suggest: FIELDS },
  ),
]
