// Creatures coming into the campaign and leaving it.
import { EDITION_NAMES, LIMITS, type Id } from '../../../shared/basics'
import { blankStats } from '../../../shared/blank'
import type { CommandOf } from '../../../shared/commands'
import { refuse } from '../../../shared/refusal'
import { statsSchema, type StatBlock, type Stats } from '../../../shared/statblock'
import type { Kind } from '../../../shared/views/gm'
import { everyone, idsOf } from './roster'
import { core } from '../engine/core'
import { diceOf, rangeOf, readDice } from '../rolls/dice'
import type { Game, World } from '../engine/game'
import { isSameName } from '../engine/line'
import { nameForGm } from './naming'
import { joinTable, leaveTable, seat } from '../combat/order'
import { readDraft } from '../engine/readDraft'
import type { Creature } from '../engine/state'
import { enterZone } from './zones'

/** What the log and the summaries need of a creature once it has gone. */
export type CreatureRecord = Pick<
  Creature,
  'id' | 'kind' | 'name' | 'family' | 'publicName' | 'alias' | 'hidden' | 'revealed' | 'portrait'
>

export const recordOf = ({
  id,
  kind,
  name,
  family,
  publicName,
  alias,
  hidden,
  fogged,
  revealed,
  portrait,
}: Creature): CreatureRecord => ({
  id,
  kind,
  name,
  family,
  publicName,
  alias,
  hidden: hidden || !!fogged,
  revealed,
  portrait,
})

export const arrived = core.event<{ count: number; family: string; ids: Id[]; hp: number[] }>('arrived', {
  gm: ({ count, family }, { who }) => (count > 1 ? `${family} ×${count} joined` : `${who} joined`),
})

export const left = core.event<CreatureRecord & { quiet?: boolean }>('left', {
  gm: ({ quiet }, { who }) => (quiet ? undefined : `${who} was removed`),
})

export const withStats = (base: Stats, changed: CommandOf<'creature.edit'>['stats'] = {}): Stats => {
  const given = Object.fromEntries(Object.entries(changed).filter(([, value]) => value !== undefined))
  return { ...base, ...given, abilities: { ...base.abilities, ...changed.abilities } }
}

export const statsIn = (block: StatBlock): Stats => statsSchema.parse(block)

/** Gives the key of the campaign's copy. Creatures of an older version of the block keep theirs. */
export function copyBlock(game: Game, block: StatBlock): string {
  const text = JSON.stringify(block)
  const copies = Object.entries(readDraft(game.state.blocks))
  const [known] = copies.find(([, copy]) => copy.id === block.id && JSON.stringify(copy) === text) ?? []
  if (known) return known
  const key = game.newId('b')
  game.state.blocks[key] = JSON.parse(text) as StatBlock
  return key
}

export function dropUnusedBlocks(game: Game): void {
  const used = new Set(everyone(game).map(({ block }) => block))
  for (const key of Object.keys(readDraft(game.state.blocks))) if (!used.has(key)) delete game.state.blocks[key]
}

/** Characters are not numbered, so each needs a name of its own. */
export function refuseNamesake(world: World, name: string, self?: Id): void {
  const other = everyone(world).find((one) => one.kind === 'pc' && one.id !== self && isSameName(one.name, name))
  if (other) refuse(`There is already a character called ${other.name}.`)
}

type Arrival = Pick<CommandOf<'creature.add'>, 'count' | 'hidden' | 'alias' | 'initiative' | 'zone'>

function arrive(
  game: Game,
  kind: Kind,
  family: string,
  statsOf: (index: number) => Stats,
  arrival: Arrival,
  block?: StatBlock,
): Creature[] {
  const { count = 1, hidden = false, alias = null, initiative, zone } = arrival
  const present = everyone(game)
  if (present.length + count > LIMITS.creatures)
    refuse(`A campaign holds ${LIMITS.creatures} creatures at most. Remove some first.`)
  if (kind === 'pc') refuseNamesake(game, family)
  const group = count > 1 ? game.newId('g') : undefined
  const copy = block && copyBlock(game, block)
  const creatures = Array.from({ length: count }, (_, index) => {
    const stats = statsOf(index)
    const id = game.newId('c')
    game.state.creatures[id] = {
      id,
      ...(game.deps.newStamp && { stamp: game.deps.newStamp() }),
      kind,
      name: '',
      family,
      alias,
      ...(block && kind !== 'pc' && block.name !== family && { knownAs: block.name }),
      publicName: '',
      group,
      stats,
      block: copy,
      overrides: {},
      immuneTo: [],
      hp: stats.hp,
      tempHp: 0,
      exhaustion: 0,
      deathSaves: { passed: 0, failed: 0 },
      stable: false,
      dead: false,
      hidden,
      absent: false,
      waiting: false,
      statuses: {},
      timers: {},
      zones: [],
      revealed: {},
      notes: '',
      portrait: block?.portrait,
      systems: {},
    }
    return game.creature(id)
  })
  nameForGm(game, creatures)
  // Seated first, so that they arrive in the players' sight.
  seat(game, idsOf(creatures))
  game.added.push(...idsOf(creatures))
  arrived.emit(game, creatures[0] ?? null, { count, family, ids: idsOf(creatures), hp: creatures.map(({ hp }) => hp) })
  for (const creature of creatures) game.fireCreature('added', creature, block)
  joinTable(game, creatures, initiative)
  if (zone) enterZone(game, zone, creatures)
  return creatures
}

core.command('creature.create', (game, { kind, name, stats, ...arrival }) => {
  // A quick monster has no Hit Dice, so its CR stands in for them.
  const level = kind === 'pc' ? 1 : Math.max(1, Math.floor(stats.cr ?? 1))
  arrive(game, kind, name, () => structuredClone(withStats({ ...blankStats(), level }, stats)), arrival)
})

export const bestiaryBlock = (game: Game, id: string): StatBlock =>
  game.deps.library.block(id) ?? refuse('That monster is no longer in the bestiary.')

/** The average, where the stat block has no Hit Dice. */
export const rollHitPoints = (game: Game, block: StatBlock): number =>
  readDice(block.hitDice) ? Math.max(1, game.roll(block.hitDice)) : block.hp

export function addFromBlock(
  game: Game,
  { block: given, kind, name, hp, ...arrival }: Omit<CommandOf<'creature.add'>, 'type'>,
): Creature[] {
  const block = typeof given === 'string' ? bestiaryBlock(game, given) : given
  const hpOf = (index: number) => (hp === 'rolled' ? rollHitPoints(game, block) : (hp?.[index] ?? block.hp))
  const statsOf = (index: number) => ({ ...statsIn(block), hp: hpOf(index) })
  return arrive(game, kind ?? (block.character ? 'pc' : 'monster'), name ?? block.name, statsOf, arrival, block)
}

/** Said as the first of its kind comes, and not for each that follows. */
function noteOtherEdition(game: Game, { id, name, edition, character }: StatBlock): void {
  const played = game.book.edition.id
  if (edition === played || character) return
  if (Object.values(readDraft(game.state.blocks)).some((copy) => copy.id === id)) return
  game.notice(`${name} was written for ${EDITION_NAMES[edition]}, and this campaign plays ${EDITION_NAMES[played]}.`)
}

core.command('creature.add', (game, command) => {
  noteOtherEdition(game, typeof command.block === 'string' ? bestiaryBlock(game, command.block) : command.block)
  const { countDice } = command
  if (countDice === undefined) return void addFromBlock(game, command)
  if (rangeOf(diceOf(countDice)).max > LIMITS.addAtOnce) refuse(`At most ${LIMITS.addAtOnce} can be added at once.`)
  const count = game.roll(countDice)
  if (count > 0) addFromBlock(game, { ...command, count })
  else game.notice(`${countDice} came to ${count}, so none were added.`)
})

export function removeCreatures(game: Game, ids: readonly Id[], quiet?: boolean): void {
  const creatures = game.creatures(ids)
  for (const creature of creatures) game.fireCreature('removing', creature)
  leaveTable(game, ids)
  for (const creature of creatures) {
    left.emit(game, creature, { ...recordOf(readDraft(creature)), quiet })
    delete game.state.creatures[creature.id]
  }
  for (const questions of [game.state.due, game.state.offers]) {
    for (const { id, creature } of Object.values(readDraft(questions))) if (ids.includes(creature)) delete questions[id]
  }
  dropUnusedBlocks(game)
}

core.command('creature.remove', (game, { creatures }) => removeCreatures(game, creatures))
