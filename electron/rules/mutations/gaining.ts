// From a save that lands on the DC to a mutation, and the GM's changes to one.
import { z } from 'zod'
import { DAMAGE_TYPES, type Id } from '../../../shared/basics'
import { savedMutationSchema } from '../../../shared/commands/rules/mutations'
import { refuse } from '../../../shared/refusal'
import { capital } from '../../../shared/words'
import { blockOf, everyone } from '../../core/creatures/roster'
import type { Game } from '../../core/engine/game'
import { reconcile, setHp } from '../../core/combat/health'
import { readDraft } from '../../core/engine/readDraft'
import { dcOf } from '../../core/rolls/rolls'
import { isImmuneTo } from '../../core/creatures/sheet'
import type { Creature, DueRoll } from '../../core/engine/state'
import { endStatuses } from '../../core/creatures/statuses'
import { mutationsOf, type ActiveMutation } from './effects'
import { mutations, record, REF, type Gained } from './rule'
import {
  CONDITION_FROM,
  DAILY_USES,
  MUTATIONS,
  tableOf,
  TABLES,
  titleOf,
  TYPE_BY_D10,
  type Mutation,
  type TableName,
} from './tables'

type Told = { mutation: string; choice?: string; repeated?: boolean }

const mutated = mutations.event<Told>('mutated', {
  lasting: () => true,
  gm: (one, { who }) => `${who} mutated: ${titleOf(one)}${one.repeated ? ', again, to no further effect' : ''}`,
  players: (one, { who }) => (one.repeated ? undefined : `${who} gained the mutation ${titleOf(one)}`),
  topic: 'Mutations',
  moment: true,
  tone: 'radiation',
  ref: REF,
})

const lost = mutations.event<Told>('lost', {
  gm: (one, { who }) => `${who} no longer has ${titleOf(one)}`,
  players: (one, { who }) => `${who} no longer has ${titleOf(one)}`,
  topic: 'Mutations',
})

const replaced = mutations.event<Told>('replaced', { gm: (one, { who }) => `${who}’s ${titleOf(one)} was set aside` })

const changed = mutations.event<Told>('changed', { gm: (one, { who }) => `${who} has ${titleOf(one)}` })

const rowOf = (key: string): Mutation => MUTATIONS.get(key) ?? refuse(`There is no mutation called “${key}”.`)

export const existingMutation = (creature: Creature, which: Id): ActiveMutation =>
  mutationsOf(creature).find(({ id }) => id === which) ?? refuse(`${creature.name} no longer has that mutation.`)

export function amend(creature: Creature, which: Id, change: Partial<Gained>): void {
  const own = record.edit(creature)
  own.gained = readDraft(own.gained).map((one) => (one.id === which ? { ...one, ...change } : one))
}

function checkedChoice({ needs, name }: Mutation, choice: string): string {
  if (!needs) return refuse(`${name} has nothing to choose, so “${choice}” does not fit.`)
  if (needs === 'cantrip') return choice
  return DAMAGE_TYPES.find((type) => type === choice.toLowerCase()) ?? refuse(`“${choice}” is not a damage type.`)
}

const cantripPick = mutations.offer<Id>('cantrip', {
  stands: (creature, which) => record.of(creature).gained.some(({ id, choice }) => id === which && !choice),
  run: (game, creature, { choice }, which) => {
    amend(creature, which, { choice })
    changed.emit(game, creature, { mutation: 'minor-psionics', choice })
  },
})

function offerCantrips(game: Game, creature: Creature, which: Id): void {
  const choices = game.deps.library
    .spells()
    .filter(({ level, classes }) => level === 0 && classes.some((name) => /sorcerer|warlock|wizard/i.test(name)))
    .map(({ name }) => ({ id: name, label: name }))
  if (choices.length > 0)
    cantripPick.ask(
      game,
      creature,
      { why: 'Minor Psionics', text: `Which cantrip does ${creature.name} gain?`, choices },
      which,
    )
}

/** `id` is the mutation's from its first roll on, so that those rolls share its secret. */
type Making = { id: Id; key: string }

const typeRoll = mutations.roll<Making>('damageType', {
  run: (game, creature, { total }, { id, key }) => gain(game, creature, id, rowOf(key), TYPE_BY_D10[total - 1]),
})

function gain(game: Game, creature: Creature, id: Id, row: Mutation, choice?: string): void {
  if (row.needs && row.needs !== 'cantrip' && !choice) {
    const roll = { dice: '1d10', options: TYPE_BY_D10.map(capital), why: row.name, ref: REF, secret: id }
    return typeRoll.ask(game, creature, { kind: 'table', ...roll }, { id, key: row.key })
  }
  record.edit(creature).gained.push({ id, mutation: row.key, ...(choice && { choice }) })
  mutated.emit(
    game,
    creature,
    { mutation: row.key, choice, repeated: existingMutation(creature, id).repeated },
    { secret: id, result: id },
  )
  if (row.needs && !choice) offerCantrips(game, creature, id)
}

const rowRoll = mutations.roll<{ id: Id; table: TableName }>('row', {
  run: (game, creature, { total }, { id, table }) => {
    const row = TABLES[table][total - 1]
    if (row) gain(game, creature, id, row)
  },
})

function rollOn(game: Game, creature: Creature, id: Id, table: TableName): void {
  const options = TABLES[table].map(({ name }) => name)
  const why = `${capital(table)} mutation`
  rowRoll.ask(game, creature, { kind: 'table', dice: '1d20', options, why, ref: REF, secret: id }, { id, table })
}

const TABLE_BY_D6: TableName[] = ['negative', 'negative', 'negative', 'positive', 'positive', 'positive']

const tableRoll = mutations.roll<Id>('table', {
  run: (game, creature, { total }, id) => rollOn(game, creature, id, TABLE_BY_D6[total - 1] ?? 'positive'),
})

const newId = (game: Game): Id => game.newId('mutation:')

function mutate(game: Game, creature: Creature): void {
  const id = newId(game)
  const options = TABLE_BY_D6.map(capital)
  tableRoll.ask(game, creature, { kind: 'table', dice: '1d6', options, why: 'Mutation', ref: REF, secret: id }, id)
}

const secondSave = mutations.roll('secondSave', {
  stands: (creature, _, world) => !isImmuneTo(creature, 'radiation', world),
  grave: () => true,
  run: (game, creature, { passed }) => (passed ? undefined : mutate(game, creature)),
})

/** The DC of a save against radiation, of either model. The second save never brings a third. */
const riskedAt = (roll: DueRoll): number | undefined =>
  roll.kind === 'save' && roll.rule !== mutations.id && roll.tags?.includes('radiation') ? dcOf(roll) : undefined

mutations.onCreature('asking', (_, __, roll) => {
  const dc = riskedAt(roll)
  if (dc === undefined) return
  roll.marks = [
    { total: dc, buys: 'a pass that risks a mutation' },
    { total: dc + 1, buys: 'a clean pass' },
  ]
})

mutations.onCreature('rolled', (game, creature, roll, { total, passed }) => {
  const dc = riskedAt(roll)
  if (!passed || total !== dc) return
  const why = 'Exactly on the DC: save again or mutate'
  secondSave.ask(game, creature, { kind: 'save', ability: 'con', dc, why, tags: roll.tags, ref: REF }, null)
})

mutations.command('mutation.gain', (game, { creatures, table, mutation, choice }) => {
  const row = mutation === undefined ? undefined : rowOf(mutation)
  for (const creature of game.creatures(creatures)) {
    if (creature.dead) game.notice(`${creature.name} is dead.`)
    else if (row) gain(game, creature, newId(game), row, choice && checkedChoice(row, choice))
    else if (table) rollOn(game, creature, newId(game), table)
    else mutate(game, creature)
  }
})

function remove(game: Game, creature: Creature, which: Id, how = lost): Mutation {
  const { row, mutation, choice } = existingMutation(creature, which)
  const own = record.edit(creature)
  own.gained = readDraft(own.gained).filter(({ id }) => id !== which)
  how.emit(game, creature, { mutation, choice }, how === lost ? { secret: which } : { retracts: which })
  const conditions: Record<string, string> = CONDITION_FROM
  endStatuses(game, creature, ({ rule, name }) => rule === mutations.id && name === conditions[mutation])
  return row
}

mutations.command('mutation.remove', (game, { creature, which }) => void remove(game, game.creature(creature), which))

mutations.command('mutation.reroll', (game, { creature: id, which }) => {
  const creature = game.creature(id)
  rollOn(game, creature, newId(game), tableOf(remove(game, creature, which, replaced)))
})

mutations.command('mutation.edit', (game, { creature: id, which, mutation, choice, usesLeft }) => {
  const creature = game.creature(id)
  const { row } = existingMutation(creature, which)
  if (mutation !== undefined && mutation !== row.key) {
    const other = rowOf(mutation)
    remove(game, creature, which, replaced)
    return gain(game, creature, newId(game), other, choice && checkedChoice(other, choice))
  }
  if (usesLeft !== undefined) amend(creature, which, { used: DAILY_USES - usesLeft })
  if (choice === undefined) return
  amend(creature, which, { choice: checkedChoice(row, choice) })
  changed.emit(game, creature, { mutation: row.key, choice })
})

/** What its stat block came with. A list that cannot be read, as in a file edited by hand, is left alone. */
function inherit(game: Game, creature: Creature, saved: unknown): void {
  const { data } = z.array(savedMutationSchema).max(100).safeParse(saved)
  if (!data || mutations.id in creature.systems) return
  const unhurt = creature.hp === game.sheet(creature).maxHp.value
  record.edit(creature).gained = data.map((one) => ({ ...one, id: newId(game) }))
  reconcile(game, creature)
  if (unhurt) setHp(game, creature, game.sheet(creature).maxHp.value, true)
}

mutations.onCreature('added', (game, creature, block) => inherit(game, creature, block?.systems?.[mutations.id]))

mutations.onCampaign('turnedOn', (game) => {
  for (const one of everyone(game)) inherit(game, game.creature(one.id), blockOf(one, game)?.systems?.[mutations.id])
})
