// Hits and healing on a creature with pools.
import { listed } from '../../../shared/words'
import { blockOf, inFight, isCharacter } from '../../core/creatures/roster'
import { stage } from '../../core/creatures/creatureCommands'
import type { Game, World } from '../../core/engine/game'
import { perish } from '../../core/combat/health'
import type { HpChange } from '../../core/engine/hooks'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature } from '../../core/engine/state'
import { addStatus } from '../../core/creatures/statuses'
import { askInjury } from '../injuries/severity'
import { linkText } from './anatomy'
import { bigBeasties, body, isPooled, REF, type Pool } from './rule'
import { aimedFirst, fit, fitMaxima, healable, lostBy, pour, refill, sumOf } from './sums'

const spills = bigBeasties.switch('spill', 'Damage left over from a broken part spills into the next', true)

const poolsOf = (creature: Creature): Pool[] => body.edit(creature).pools

export const lossesOf = ({ links, loses }: Pool, creature: Creature, world: World): string[] => [
  ...links.map((link) => linkText(link, blockOf(creature, world))),
  ...(loses ? [loses] : []),
]

const drained = bigBeasties.event<{ part: string; from: number; to: number }[]>('drained', {
  gm: (parts) => parts.map(({ part, from, to }) => `${part} ${from} → ${to}`).join(', '),
})

const broke = bigBeasties.event<{ part: string; losses: string[] }>('broke', {
  gm: ({ part, losses }, { who }) => `${who}’s ${part} broke${losses.length > 0 ? `. It loses ${listed(losses)}` : ''}`,
  players: ({ part }, { who }) => `${who}’s ${part} broke`,
  topic: 'Broken parts',
  moment: true,
  tone: 'warn',
  ref: REF,
})

/** Its data is whether it was asked in a fight, with which it then ends. */
const nerve = bigBeasties.offer<boolean>('nerve', {
  stands: ({ id, hp }, fought, world) => hp > 0 && world.state.fight.order.includes(id) && (!fought || inFight(world)),
  run: (game, creature, { choice }) => {
    if (choice === 'flee') stage(game, [creature.id], false)
    if (choice === 'faint') addStatus(game, creature, { name: 'unconscious', source: 'a broken part' })
  },
})

const NERVE = [
  { id: 'fight', label: 'Fights on' },
  { id: 'flee', label: 'Flees' },
  { id: 'faint', label: 'Falls unconscious' },
]

function limitDamage(game: Game, creature: Creature, pools: Pool[], change: HpChange): void {
  const struck = pools.find(({ id }) => id === change.aim) ?? pools.find(({ hp }) => hp > 0)
  if (struck?.broken) game.notice(`${creature.name}’s ${struck.name} is already broken.`)
  if (!spills(game) && struck && struck.hp < creature.hp) change.by = Math.max(change.by, -struck.hp)
  // A monster's last pool is the end of it, in 3.5e too.
  if (creature.kind === 'monster') change.by = Math.max(change.by, -Math.max(0, creature.hp))
}

function limitHealing(game: Game, creature: Creature, pools: Pool[], change: HpChange): void {
  const reached = healable(pools, change.aim)
  const room = sumOf(reached, 'maxHp') - creature.hp
  const left = pools.filter((pool) => !reached.includes(pool) && lostBy(pool) > 0).map(({ name }) => name)
  if (change.by <= room || left.length === 0) return
  change.by = Math.max(0, room)
  game.notice(`${creature.name}’s broken ${listed(left)} must be healed by name.`)
}

bigBeasties.onCreature('hpChanging', (game, creature, change) => {
  if (!isPooled(creature)) return
  const pools = poolsOf(creature)
  fitMaxima(pools, game.sheet(creature).maxHp.value)
  if (change.reason === 'damage') limitDamage(game, creature, readDraft(pools), change)
  else if (change.reason !== 'takeBack' && change.by > 0) limitHealing(game, creature, readDraft(pools), change)
})

function takeDamage(game: Game, creature: Creature, pools: Pool[], { by, aim }: HpChange): void {
  const hit: [Pool, number][] = []
  pour(
    -by,
    aimedFirst(pools, aim),
    ({ hp }) => hp,
    (pool, share) => {
      pool.hp -= share
      pool.broken = pool.hp === 0
      hit.push([pool, share])
    },
  )
  if (hit.length === 0) return
  drained.emit(
    game,
    creature,
    hit.map(([{ name, hp }, share]) => ({ part: name, from: hp + share, to: hp })),
  )
  if (creature.hp <= 0) return
  const emptied = hit.map(([pool]) => pool).filter(({ broken }) => broken)
  for (const pool of emptied) {
    broke.emit(game, creature, { part: pool.name, losses: lossesOf(pool, creature, game) })
    askInjury(game, creature, `${pool.name} broken`)
  }
  if (emptied[0] && !isCharacter(creature)) {
    nerve.ask(
      game,
      creature,
      { why: `${emptied[0].name} broken`, text: 'What does it do?', choices: NERVE },
      inFight(game),
    )
  }
}

bigBeasties.onCreature('hpChanged', (game, creature, change) => {
  if (!isPooled(creature)) return
  const pools = poolsOf(creature)
  const gain = creature.hp - sumOf(pools, 'hp')
  if (change.reason !== 'set' && readDraft(pools).some((pool) => 'regained' in pool))
    for (const pool of pools) delete pool.regained
  if (change.reason === 'damage') takeDamage(game, creature, pools, change)
  else if (change.reason === 'healing') pour(gain, healable(pools, change.aim), lostBy, refill)
  fit(pools, creature.hp, game.sheet(creature).maxHp.value)
  // In 3.5e a monster would otherwise stand at 0, disabled.
  const felled = change.reason === 'damage' && creature.kind === 'monster' && creature.hp <= 0
  if (felled && game.book.edition.unconsciousAt < 0) perish(game, creature)
})

bigBeasties.onCreature('partsSet', (game, creature, parts) => {
  if (!isPooled(creature)) return
  const pools = poolsOf(creature)
  for (const pool of pools) {
    const part = parts.find(({ id }) => id === pool.id)
    if (!part) continue
    pool.maxHp = Math.max(0, part.maxHp)
    pool.hp = Math.max(0, Math.min(part.hp, pool.maxHp))
    pool.broken = !!part.broken && pool.hp === 0
  }
  fit(pools, creature.hp, game.sheet(creature).maxHp.value)
})

bigBeasties.onCreature('sheetChanged', (_, creature, __, { maxHp }) => {
  if (isPooled(creature)) fit(poolsOf(creature), creature.hp, maxHp.value)
})
