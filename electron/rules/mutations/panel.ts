import type { Action, Badge, Field, ListItem, Panel } from '../../../shared/views/panel'
import { capital } from '../../../shared/words'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { radiation5e } from '../radiation-5e/rule'
import { mutationOf, mutationsOf, isArmored, type ActiveMutation } from './effects'
import { mutations, record, REF } from './rule'
import { DAILY_USES, MUTATIONS, tableOf, titleOf, TYPE_BY_D10 } from './tables'
import { hasFaded, psionicDc } from './triggers'

const pickOne = (value?: string): Field => ({
  name: 'mutation',
  label: 'Mutation',
  input: 'choice',
  options: [...MUTATIONS.values()].map(({ key, name }) => ({ value: key, label: name })),
  value,
})

const usesLeft = ({ used = 0 }: ActiveMutation) => DAILY_USES - used

function textOf(one: ActiveMutation, creature: Creature, world: World): string {
  const { row, repeated, choice } = one
  if (repeated) return 'Rolled twice, so it has no further effect.'
  const dc = `DC ${psionicDc(creature, world)}, with Charisma and no components.`
  if (row.power) return `${usesLeft(one)} of ${DAILY_USES} uses left today. ${dc}`
  if (row.needs === 'cantrip') return `${choice ? 'At will.' : row.text} ${dc}`
  if (row.needs) return `Takes ${row.needs === 'resist' ? 'half' : 'extra'} ${choice} damage.`
  if (row.key === 'natural-armor' && isArmored(creature, world)) return `${row.text} It wears armor now.`
  return row.key === 'telepathy' ? `${row.text} ${dc}` : row.text
}

function useLabel({ row }: ActiveMutation, creature: Creature, world: World): string | undefined {
  if (row.power) return 'Use'
  if (row.key === 'invisibility') return hasFaded(creature) ? 'Turn visible' : 'Turn invisible'
  if (row.key === 'natural-armor') return isArmored(creature, world) ? 'Take off armor' : 'Put on armor'
  if (row.key === 'sunlight-sensitivity') return record.of(creature).inSunlight ? 'Leave sunlight' : 'Enter sunlight'
  return row.key === 'nuked' && world.book.isOn(radiation5e.id) ? 'Aura' : undefined
}

function detailOf(one: ActiveMutation): Field | undefined {
  const { row, choice: value } = one
  if (row.power) return { name: 'usesLeft', label: 'Uses left', input: 'number', min: 0, value: usesLeft(one) }
  if (row.needs === 'cantrip') return { name: 'choice', label: 'Cantrip', input: 'text', value }
  const options = TYPE_BY_D10.map((type) => ({ value: type, label: capital(type) }))
  return row.needs && { name: 'choice', label: 'Damage type', input: 'choice', options, value }
}

function itemOf(one: ActiveMutation, creature: Creature, world: World): ListItem {
  const own = { creature: creature.id, which: one.id }
  const edit = { type: 'mutation.edit', ...own } as const
  const actions: Action[] = []
  const use = one.repeated ? undefined : useLabel(one, creature, world)
  if (use) actions.push({ label: use, command: { type: 'mutation.use', ...own } })
  const detail = detailOf(one)
  if (detail) {
    const unpicked = !!one.row.needs && !one.choice
    actions.push({ label: `Set ${detail.label.toLowerCase()}…`, command: edit, fields: [detail], rare: !unpicked })
  }
  actions.push(
    { label: 'Reroll', command: { type: 'mutation.reroll', ...own }, rare: !one.repeated },
    { label: 'Pick another…', command: edit, fields: [pickOne(one.mutation)], rare: true },
    { label: 'Remove', command: { type: 'mutation.remove', ...own }, rare: true },
  )
  return {
    title: titleOf(one),
    text: textOf(one, creature, world),
    tone: tableOf(one.row) === 'positive' ? 'good' : 'bad',
    struck: one.repeated,
    secret: one.id,
    actions,
  }
}

export function panel(creature: Creature, world: World): Panel {
  const items = mutationsOf(creature).map((one) => itemOf(one, creature, world))
  const gain = { type: 'mutation.gain' as const, creatures: [creature.id] }
  const actions = [
    { label: 'Roll a mutation', command: gain },
    { label: 'Pick a mutation…', command: gain, fields: [pickOne()] },
  ]
  return {
    id: mutations.id,
    title: 'Mutations',
    icon: 'mutation',
    status: items.length > 0 ? String(items.length) : undefined,
    quiet: items.length === 0,
    ref: REF,
    parts: [...(items.length > 0 ? [{ part: 'list' as const, items }] : []), { part: 'actions', actions }],
  }
}

export const badges = (creature: Creature, world: World): Badge[] =>
  mutationsOf(creature)
    .filter(({ repeated }) => !repeated)
    .map((one) => ({
      label: one.row.power ? capital(one.row.power) : titleOf(one),
      icon: 'mutation',
      tone: tableOf(one.row) === 'positive' ? 'good' : 'warn',
      gauge: one.row.power ? { value: usesLeft(one), max: Math.max(DAILY_USES, usesLeft(one)) } : undefined,
      hint: textOf(one, creature, world),
      ref: REF,
      players: titleOf(one),
      playersText: textOf(one, creature, world),
      secret: one.id,
    }))

export function actions(creature: Creature): Action[] {
  const all: Action[] = []
  if (mutationOf(creature, 'decreased-coordination'))
    all.push({ label: 'Dash', command: { type: 'creature.does', creature: creature.id, deed: 'dash' } })
  const fading = hasFaded(creature) && mutationOf(creature, 'invisibility')
  if (fading) {
    const command = { type: 'mutation.use', creature: creature.id, which: fading.id } as const
    all.push({ label: 'Attack', hint: 'Hit or miss, it turns visible', command })
  }
  return all
}
