// Splitting, merging and editing pools.
import { MOST_POOLS, poolShapeSchema, type PoolShape } from '../../../shared/commands/rules/big-beasties'
import { checked } from '../../../shared/checked'
import { name as nameSchema } from '../../../shared/fields'
import { refuse } from '../../../shared/refusal'
import type { StatBlock } from '../../../shared/statblock'
import { listed } from '../../../shared/words'
import { blockOf, everyone, idsOf } from '../../core/creatures/roster'
import type { Game } from '../../core/engine/game'
import { revive, setHp } from '../../core/combat/health'
import { nameKey } from '../../core/engine/line'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature } from '../../core/engine/state'
import { syncTimers } from '../../core/time/timers'
import { isBig, linksFor, poolsAt, shapesOf, suggestedNames } from './anatomy'
import { bigBeasties, body, isPooled, type Pool } from './rule'
import { fit, fitMaxima, healable, lostBy, shareOut, sumOf } from './sums'

const savedSchema = poolShapeSchema.array().max(MOST_POOLS)

/** The sizes are taken as proportions. Damage so far is spread over the new pools, and broken ones of the same name stay so. */
function build(game: Game, creature: Creature, given: readonly PoolShape[], own: boolean): void {
  const shapes = given.length > 1 && creature.stats.hp > 1 ? given.slice(0, creature.stats.hp) : []
  const maxHp = game.sheet(creature).maxHp.value
  const before = readDraft(body.of(creature).pools)
  const sizes = shareOut(
    creature.stats.hp,
    shapes.map(({ size }) => size),
  )
  const pools = shapes.map((shape, place): Pool => {
    const size = sizes[place] ?? 1
    const broken = before.some((old) => old.broken && nameKey(old.name) === nameKey(shape.name))
    return { ...shape, id: `p${place + 1}`, size, maxHp: size, hp: 0, broken }
  })
  const standing = pools.filter(({ broken }) => !broken)
  const left = Math.min(1, Math.max(0, creature.hp) / (sumOf(standing, 'size') || 1))
  for (const pool of standing) pool.hp = Math.floor(pool.size * left)
  fit(pools, creature.hp, maxHp)
  Object.assign(body.edit(creature), { pools, own })
  // With injuries off, their timers run only while it has pools.
  syncTimers(game, creature)
}

function giveDefault(game: Game, creature: Creature, block: StatBlock | undefined): void {
  const stats = readDraft(creature.stats)
  const saved = savedSchema.safeParse(block?.systems?.[bigBeasties.id]).data
  if (saved) return build(game, creature, saved, true)
  const count = creature.kind === 'monster' && isBig(stats) ? poolsAt(stats.cr) : 1
  if (count > 1 || isPooled(creature)) {
    build(game, creature, shapesOf(suggestedNames(count, stats, block), stats, block), false)
  }
}

bigBeasties.onCreature('added', giveDefault)

bigBeasties.onCampaign('turnedOn', (game) => {
  const untried = everyone(game).filter((one) => !one.dead && !isPooled(one) && !body.of(one).own)
  for (const creature of game.creatures(idsOf(untried))) giveDefault(game, creature, blockOf(creature, game))
})

bigBeasties.onCreature('edited', (game, creature) => {
  const { pools, own } = readDraft(body.of(creature))
  if (!own && pools.every((pool) => lostBy(pool) === 0)) giveDefault(game, creature, blockOf(creature, game))
  else if (pools.length > 0 && sumOf(pools, 'size') !== creature.stats.hp) build(game, creature, pools, own)
})

const shaped = bigBeasties.event<{ name: string; hp: number; maxHp: number }[]>('shaped', {
  gm: (pools, { who }) =>
    pools.length > 0
      ? `${who} has ${listed(pools.map(({ name, hp, maxHp }) => `${name} ${hp}/${maxHp}`))}`
      : `${who}’s parts are merged`,
})

function tell(game: Game, creature: Creature): void {
  const { pools } = body.of(creature)
  const twice = pools.find((pool, place) => pools.findIndex(({ name }) => nameKey(name) === nameKey(pool.name)) < place)
  if (twice) refuse(`Two parts cannot both be called ${twice.name}.`)
  shaped.emit(
    game,
    creature,
    pools.map(({ name, hp, maxHp }) => ({ name, hp, maxHp })),
  )
}

function namesIn(text: string | undefined): string[] | undefined {
  const names = text?.split(',').filter((name) => name.trim())
  if (names && names.length > MOST_POOLS) refuse(`A creature has ${MOST_POOLS} parts at most.`)
  return names?.length ? names.map((name) => checked(nameSchema, name)) : undefined
}

bigBeasties.command('pools.split', (game, { creature: id, count: wanted, names: typed }) => {
  const creature = game.creature(id)
  const [stats, block] = [readDraft(creature.stats), blockOf(creature, game)]
  const before = readDraft(body.of(creature).pools)
  const count = wanted ?? Math.max(2, poolsAt(stats.cr))
  const known = [...new Set([...before.map(({ name }) => name), ...suggestedNames(count, stats, block)])]
  const names = namesIn(typed) ?? known.slice(0, count)
  if (names.length > stats.hp) refuse(`${creature.name} has too few hit points for ${names.length} parts.`)
  const shapes = shapesOf(names, stats, block).map((shape) => {
    const { links, loses } = before.find(({ name }) => nameKey(name) === nameKey(shape.name)) ?? shape
    return { ...shape, links, loses }
  })
  if (!typed || names.length !== before.length) build(game, creature, shapes, true)
  else {
    // As many names as pools only renames them.
    const { own } = body.of(creature)
    const pools = before.map((pool, place) => {
      const { name, links } = shapes[place] ?? pool
      // Links that were only guessed from its old name give way to those that the new one suggests.
      const guessed = pool.links.length === 0 || (!own && !pool.broken && links.length > 0)
      return { ...pool, name, links: guessed ? links : pool.links }
    })
    Object.assign(body.edit(creature), { pools, own: true })
  }
  tell(game, creature)
})

/** The first pool makes up the difference if it can, and otherwise all the others do. Each keeps what it has lost. */
function resize(creature: Creature, pools: Pool[], pool: Pool, size: number): void {
  const others = pools.filter((other) => other.id !== pool.id)
  const rest = sumOf(pools, 'size') - size
  if (rest < others.length) {
    refuse(
      `${creature.name}’s ${pool.name} can hold ${size + rest - others.length} at most. Raise its hit points first.`,
    )
  }
  const weights = others.map((other) => other.size)
  const [first = 0] = weights
  if (pools[0]?.id !== pool.id && first > size - pool.size) weights[0] = first - (size - pool.size)
  const sizes = [size, ...shareOut(rest, weights)]
  for (const [place, one] of [pool, ...others].entries()) {
    const lost = lostBy(one)
    one.maxHp = one.size = sizes[place] ?? 1
    one.hp = one.hp > 0 ? Math.max(1, one.size - lost) : 0
  }
}

bigBeasties.command('pools.edit', (game, { creature: id, pool: wanted, name, size, hp, links, loses }) => {
  const creature = game.creature(id)
  const own = body.edit(creature)
  const { pools } = own
  const pool = pools.find((one) => one.id === wanted) ?? refuse(`${creature.name} no longer has that part.`)
  const maxHp = game.sheet(creature).maxHp.value
  const hpGiven = hp !== undefined && hp !== pool.hp
  own.own = true
  if (links) pool.links = links
  if (name && name !== pool.name) {
    pool.name = name
    if (pool.links.length === 0) pool.links = linksFor(name, readDraft(creature.stats), blockOf(creature, game))
  }
  // The form sends its links with every edit, and leaves out a blank note.
  if (links || loses !== undefined) pool.loses = loses?.trim() || undefined
  if (size !== undefined && size !== pool.size) {
    resize(creature, pools, pool, size)
    fitMaxima(pools, maxHp)
    fit(pools, Math.min(creature.hp, sumOf(healable(pools), 'maxHp')), maxHp)
  }
  if (hpGiven) {
    if (hp > pool.maxHp) refuse(`${creature.name}’s ${pool.name} holds ${pool.maxHp} at most.`)
    pool.hp = hp
    pool.broken = hp === 0
  }
  const total = sumOf(pools, 'hp')
  if (total !== Math.max(0, creature.hp)) setHp(game, creature, total, true)
  if (creature.dead && creature.hp > 0) revive(game, creature)
  tell(game, creature)
})
