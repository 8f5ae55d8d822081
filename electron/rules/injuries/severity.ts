// What calls for an injury roll, and the roll itself.
import { dropped as fell } from '../../core/combat/health'
import { takenBack } from '../../core/combat/takeBack'
import { standingOf, isCharacter } from '../../core/creatures/roster'
import type { Game } from '../../core/engine/game'
import type { CreatureHook } from '../../core/engine/rule'
import type { Creature } from '../../core/engine/state'
import { openRolls } from '../../core/rolls/questions'
import { bigBeasties, isPooled } from '../big-beasties/rule'
import { injure } from './onset'
import { injuries, REF } from './rule'
import { namesOf, TABLES } from './table'

type TableName = keyof typeof TABLES

const everyoneRolls = injuries.switch('everyone', 'Every monster rolls injuries, not only those with parts', false)

const result = injuries.roll<TableName>('table', {
  foretold: 'injury roll',
  run: (game, creature, { total }, table) => {
    const kind = TABLES[table][total - 1]
    if (kind) injure(game, creature, kind)
  },
})

export function askTable(game: Game, creature: Creature, table: TableName): void {
  const options = namesOf(TABLES[table])
  const why = table === 'minor' ? 'Minor injury' : 'Major injury'
  result.ask(game, creature, { kind: 'table', dice: `1d${options.length}`, options, why, ref: REF }, table)
}

const MINOR_FROM = 7
const UNHURT_FROM = 13

const unhurt = injuries.event('unhurt', { gm: (_, { who }) => `${who} escaped injury`, tone: 'good' })

/** The data of a roll that only dropping to 0 called for. */
const FALL = 'fall'

const severity = injuries.roll<typeof FALL | null>('severity', {
  foretold: 'injury roll',
  // Only the major table holds a lasting loss.
  grave: (_, __, ___, { total }) => total < MINOR_FROM,
  run: (game, creature, { total }) => {
    if (total >= UNHURT_FROM) unhurt.emit(game, creature, null)
    else askTable(game, creature, total >= MINOR_FROM ? 'minor' : 'major')
  },
})

export function askInjury(game: Game, creature: Creature, cause?: string, forFallAlone = false): void {
  const marks = [
    { total: MINOR_FROM, buys: 'a minor injury' },
    { total: UNHURT_FROM, buys: 'no injury' },
  ]
  const why = cause ? `Injury: ${cause}` : 'Injury'
  severity.ask(
    game,
    creature,
    { kind: 'save', ability: 'con', why, marks, tags: ['injury'], ref: REF },
    forFallAlone ? FALL : null,
  )
}

function rollsInjuries(game: Game, creature: Creature): boolean {
  const pooled = isPooled(creature) && game.book.isOn(bigBeasties.id)
  const rolls = game.book.isOn(injuries.id) && (isCharacter(creature) || pooled || everyoneRolls(game))
  return rolls && standingOf(creature, game) !== 'defeated'
}

// In 3.5e hit points fall with their maximum, so lost Constitution can drop a creature with no hit.
injuries.onCreature('hpChanged', (game, creature, { by, reason }) => {
  if (reason !== 'set' || creature.dead || creature.hp > 0 || creature.hp - by <= 0) return
  const maximumFell = game.sheet(creature).maxHp.value < (game.touched.get(creature.id)?.maxHp.value ?? 0)
  if (maximumFell && rollsInjuries(game, creature)) askInjury(game, creature, 'dropped to 0')
})

injuries.onCreature('struck', (game, creature, { taken, maxHp, dropped }) => {
  if (!rollsInjuries(game, creature)) return
  if (taken >= maxHp) askTable(game, creature, 'major')
  else if (dropped) askInjury(game, creature, 'dropped to 0', taken <= maxHp / 2)
  else if (taken > maxHp / 2) askInjury(game, creature, 'a heavy hit')
})

/** Without the hit that is taken back, a later one may not have brought it down. */
export const withdrawFallRolls: CreatureHook<'takenBack'> = (game) => {
  const untrue = game.events.map(takenBack.read).findLast(Boolean)?.untrue ?? []
  const falls = game.deps.events().filter((event) => untrue.includes(event.id) && fell.read(event) === null)
  for (const { id, rule, data, cause } of openRolls(game)) {
    if (rule === injuries.id && data === FALL && falls.some((fall) => fall.cause === cause)) delete game.state.due[id]
  }
}
