import { MOST_POOLS } from '../../../shared/commands/rules/big-beasties'
import type { Action, ListItem, Panel } from '../../../shared/views/panel'
import { listed, plural } from '../../../shared/words'
import { blockOf } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { linkOptions, poolsAt } from './anatomy'
import { lossesOf } from './damage'
import { bigBeasties, body, REF, type Pool } from './rule'

function itemOf(pool: Pool, creature: Creature, world: World): ListItem {
  const losses = listed(lossesOf(pool, creature, world))
  const options = linkOptions(creature.stats, blockOf(creature, world))
  const heal: Action = {
    label: 'Heal…',
    command: { type: 'heal', creatures: [creature.id], aim: pool.id },
    fields: [{ name: 'dice', label: 'Hit points or dice', input: 'text', value: String(pool.maxHp - pool.hp) }],
  }
  const edit: Action = {
    label: 'Edit…',
    command: { type: 'pools.edit', creature: creature.id, pool: pool.id },
    fields: [
      { name: 'name', label: 'Name', input: 'text', value: pool.name },
      { name: 'size', label: 'Size', input: 'number', value: pool.size, min: 1 },
      { name: 'hp', label: 'Hit points now', input: 'number', value: pool.hp, min: 0 },
      { name: 'links', label: 'Lost when it breaks', input: 'choices', options, value: pool.links },
      { name: 'loses', label: 'Also lost', input: 'text', value: pool.loses, optional: true },
    ],
  }
  return {
    title: pool.broken ? pool.name : `${pool.name} ${pool.hp}/${pool.maxHp}`,
    text: pool.broken ? `Broken${losses && `. It has lost ${losses}`}` : losses && `Needed for ${losses}`,
    tone: pool.broken ? 'bad' : undefined,
    struck: pool.broken,
    actions: pool.hp < pool.maxHp ? [heal, edit] : [edit],
  }
}

export function panelOf(creature: Creature, world: World): Panel {
  const { pools } = body.of(creature)
  // The hit point bar already shows each part, so the panel is only for editing them.
  const head = { id: bigBeasties.id, title: 'Parts', icon: 'beast', ref: REF, quiet: true } as const
  const command = { type: 'pools.split' as const, creature: creature.id }
  const count = pools.length || Math.max(2, poolsAt(creature.stats.cr))
  const recount: Action = {
    label: 'Number of parts…',
    command,
    fields: [{ name: 'count', label: 'Parts', input: 'number', value: count, min: 1, max: MOST_POOLS }],
  }
  if (pools.length === 0) {
    const text = 'Split its hit points into parts, and each can be attacked and broken.'
    const split: Action = { label: `Split into ${plural(count, 'part')}`, command, primary: true }
    return {
      ...head,
      parts: [
        { part: 'text', text },
        { part: 'actions', actions: [split, recount] },
      ],
    }
  }
  const rename: Action = {
    label: 'Name the parts…',
    hint: 'One name for each part, with commas between. More or fewer names split it again.',
    command,
    fields: [{ name: 'names', label: 'Parts', input: 'text', value: pools.map(({ name }) => name).join(', ') }],
  }
  const broken = pools.filter((pool) => pool.broken).length
  return {
    ...head,
    status: broken > 0 ? `${broken} of ${pools.length} broken` : undefined,
    tone: broken > 0 ? 'bad' : undefined,
    parts: [
      { part: 'list', items: pools.map((pool) => itemOf(pool, creature, world)) },
      {
        part: 'actions',
        actions: [rename, { label: 'Merge', command: { ...command, count: 1 } }, { ...recount, rare: true }],
      },
    ],
  }
}
