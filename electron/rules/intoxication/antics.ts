// What a drunk creature's turn brings: concentration, casting, staggering and carousing.
import { MINUTE } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import { capital, plural } from '../../../shared/words'
import { testConcentration } from '../../core/creatures/concentration'
import type { Game } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { addStatus } from '../../core/creatures/statuses'
import { askBoon } from './feat'
import { drinker, intoxication, REF } from './rule'
import { DIRECTIONS } from './tables'

export const DRUNK = 3
export const REELING = 4
export const CLEAR_HEADED = 'clear-headed'

intoxication.onCreature('turnStart', (game, creature) => {
  const { stage, points } = drinker.of(creature)
  if (stage >= DRUNK) testConcentration(game, creature, 10 + stage + Math.floor(points), 'Concentrating while drunk')
})

/** The GM tells it, or changes it first, so players do not read it. */
const befell = intoxication.event<{ table: string; row: string }>('befell', {
  gm: ({ table, row }, { who }) => `${who}, ${table.toLowerCase()}: ${row.replace(/\.$/, '')}`,
  topic: 'Drink',
  tone: 'warn',
  ref: REF,
})

const keepIt = intoxication.offer<string>('keep', {
  run: (game, creature, { choice }, table) => (choice === 'reroll' ? askTable(game, creature, table) : undefined),
})

const onTable = intoxication.roll<string>('table', {
  run: (game, creature, { total }, id) => {
    const table = game.book.tables.get(id)
    const row = table?.rows[Math.min(total, table.rows.length) - 1]
    if (!table || !row) return
    befell.emit(game, creature, { table: table.name, row })
    // The app cannot carry out a row, so its card stays until the GM has.
    const choices = [
      { id: 'done', label: 'Done' },
      { id: 'reroll', label: 'Reroll' },
    ]
    keepIt.ask(game, creature, { why: table.name, text: row, choices }, id)
  },
})

function askTable(game: Game, creature: Creature, id: string): void {
  const table = game.book.tables.get(id)
  if (!table) return
  const { name, rows } = table
  onTable.ask(game, creature, { kind: 'table', dice: `1d${rows.length}`, options: rows, why: name, ref: REF }, id)
}

const calm = intoxication.event('calm', { gm: (_, { who }) => `${who}’s magic stayed in hand` })

const surge = intoxication.roll<number>('surge', {
  run: (game, creature, { total }, chance) =>
    total <= chance ? askTable(game, creature, 'wild-magic-minor') : void calm.emit(game, creature, null),
})

function minorEvents(game: Game, creature: Creature, chance: number): void {
  for (let left = chance; left >= 100; left -= 100) askTable(game, creature, 'wild-magic-minor')
  const rest = chance % 100
  if (rest > 0)
    surge.ask(game, creature, { kind: 'table', dice: '1d100', why: `Wild magic on 1–${rest}`, ref: REF }, rest)
}

const majorInstead = intoxication.offer<number>('major', {
  run: (game, creature, { choice }, chance) =>
    choice === 'major' ? askTable(game, creature, 'wild-magic-major') : minorEvents(game, creature, chance),
})

function wildMagic(game: Game, creature: Creature, added: number): void {
  const chance = added + drinker.of(creature).wildMagic
  if (chance < 200) return minorEvents(game, creature, chance)
  const choices = [
    { id: 'minor', label: plural(Math.floor(chance / 100), 'minor event') },
    { id: 'major', label: '1 major event' },
  ]
  majorInstead.ask(
    game,
    creature,
    { why: 'Wild magic', text: `The chance of wild magic is ${chance}%.`, choices },
    chance,
  )
}

const FIZZLES = { works: false, chance: 100, text: 'It fails, with +100% wild magic' }
const WOBBLES = { works: true, chance: 50, text: 'It works, with +50% wild magic' }
const CASTING = [
  { works: false, chance: undefined, text: 'It fails, and nothing happens' },
  FIZZLES,
  FIZZLES,
  WOBBLES,
  WOBBLES,
  { works: true, chance: 0, text: 'It works' },
]

const castText = (works: boolean, { who }: { who: string }) => `${who}’s spell ${works ? 'worked' : 'failed'}`
const cast = intoxication.event('cast', { gm: castText, players: castText, ref: REF })

const casting = intoxication.roll('casting', {
  run: (game, creature, { total }) => {
    const { works = true, chance } = CASTING[total - 1] ?? {}
    cast.emit(game, creature, works)
    if (chance !== undefined) wildMagic(game, creature, chance)
  },
})

const staggered = intoxication.event<string>('staggered', {
  gm: (way, { who }) => `${who} staggered ${way}`,
  players: (way, { who }) => `${who} staggered ${way}`,
})

const direction = intoxication.roll('direction', {
  run: (game, creature, { total }) => void staggered.emit(game, creature, DIRECTIONS[total - 1] ?? ''),
})

function askDirection(game: Game, creature: Creature): void {
  const options = DIRECTIONS.map(capital)
  direction.ask(
    game,
    creature,
    { kind: 'table', dice: '1d8', options, why: 'Past half speed: which way', ref: REF },
    null,
  )
}

intoxication.onCreature('does', (game, creature, deed) => {
  const { stage } = drinker.of(creature)
  if (deed === 'dash' && stage >= REELING) askDirection(game, creature)
  if (deed !== 'cast') return
  const options = CASTING.map(({ text }) => text)
  if (stage >= DRUNK)
    casting.ask(game, creature, { kind: 'table', dice: '1d6', options, why: 'Casting drunk', ref: REF }, null)
  else wildMagic(game, creature, 0)
})

const balance = intoxication.roll('balance', {
  run: (game, creature, { passed }) => void (passed || addStatus(game, creature, { name: 'prone', source: 'Drink' })),
})

const minutesClear = intoxication.roll('minutesClear', {
  run: (game, creature, { total }) =>
    void addStatus(game, creature, { name: CLEAR_HEADED, rule: intoxication.id }, { seconds: total * MINUTE }),
})

const clarity = intoxication.roll('clarity', {
  run: (game, creature, { passed }) => {
    if (passed)
      minutesClear.ask(game, creature, { kind: 'dice', dice: '1d4', why: 'Minutes of clarity', ref: REF }, null)
  },
})

intoxication.command('drink.roll', (game, { creature: id, roll }) => {
  const creature = game.creature(id)
  if (roll === 'boon' && !drinker.of(creature).feat) refuse(`${creature.name} has no intoxication feat.`)
  if (roll === 'boon') askBoon(game, creature)
  if (roll === 'direction') askDirection(game, creature)
  if (roll === 'carouse') askTable(game, creature, 'carousing')
  if (roll === 'balance') {
    balance.ask(game, creature, { kind: 'save', ability: 'dex', dc: 14, why: 'Drunk: stay upright', ref: REF }, null)
  }
  if (roll === 'clarity') {
    clarity.ask(game, creature, { kind: 'check', ability: 'wis', dc: 15, why: 'A moment of clarity', ref: REF }, null)
  }
})
