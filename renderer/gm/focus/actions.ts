import type { Id } from '../../../shared/basics'
import type { Command } from '../../../shared/commands'
import { editionOf } from '../../../shared/editions'
import { isOut, type Row } from '../../../shared/views/gm'
import type { MenuItem } from '../../ui/menu'
import { keepInBestiary } from '../bestiary/library.svelte'
import { menuItem, rowsOf, run, targets, toast, view, type UiAction } from '../kit'
import { opens } from '../kit/forms.svelte'
import { whoText } from '../kit/words'

const anyone = () => targets().length > 0
const every = (test: (row: Row) => boolean) => anyone() && rowsOf(targets()).every(test)
const offstage = (row: Row) => view.offstage.includes(row.id)
const oneGroup = () => new Set(rowsOf(targets()).map((row) => row.group ?? row.id)).size === 1
const does = (command: (creatures: Id[]) => Command) => () => run(command(targets()))

/** A row that has vanished is easy to miss. */
async function remove(): Promise<void> {
  const creatures = targets()
  const who = whoText(rowsOf(creatures))
  if (await run({ type: 'creature.remove', creatures })) toast(`Removed ${who}. Undo brings them back.`)
}

const CREATURE: Omit<UiAction, 'group'>[] = [
  { ...opens('condition'), label: 'Condition or spell…', icon: 'tag', keys: ['C'] },
  {
    ...opens('call'),
    label: 'Call for a roll…',
    icon: 'dice',
    keys: ['V'],
    enabled: () => view.rows.size > 0,
  },
  { ...opens('edit'), label: 'Edit…', icon: 'edit', keys: ['E'] },
  { ...opens('creatureMenu'), label: 'Creature menu', keys: ['M'] },
  {
    id: 'hide',
    label: 'Hide from players',
    icon: 'hidden',
    keys: ['Shift+H'],
    enabled: () => anyone() && !every((row) => row.hidden),
    run: does((creatures) => ({ type: 'creature.hide', creatures, hidden: true })),
  },
  {
    id: 'show',
    label: 'Show to players',
    icon: 'shown',
    keys: ['Shift+V'],
    enabled: () => anyone() && !every((row) => !row.hidden),
    run: does((creatures) => ({ type: 'creature.hide', creatures, hidden: false })),
  },
  {
    id: 'remove',
    label: 'Remove',
    icon: 'trash',
    keys: ['Delete'],
    run: remove,
  },
]

export const creatureActions = (): UiAction[] =>
  CREATURE.map((action) => ({ enabled: anyone, ...action, group: 'Creature', play: true }))

const offer = (when: boolean, label: string, command: Command, more: Partial<MenuItem> = {}): MenuItem[] =>
  when ? [{ label, run: () => run(command), ...more }] : []

/** All that can be done to the picked creatures, and nothing that does not fit them. */
export function creatureMenu(): MenuItem[] {
  const creatures = targets()
  const [creature = ''] = creatures
  const one = creatures.length === 1
  const characters = every((row) => row.kind === 'pc')
  const absent = every((row) => row.absent)
  const off = every(offstage)
  const together = oneGroup()
  const cure = (kind: 'lesser' | 'greater' | 'disease'): Command => ({ type: 'cure', creatures, cure: kind })
  return [
    ...['condition', 'call', 'edit'].flatMap((id) => menuItem(id)),
    ...offer(
      one && !off && view.turn.round > 0 && view.turn.active !== creature,
      'Act now',
      { type: 'turn.actNow', creature },
      { icon: 'play' },
    ),
    ...offer(!off, 'Roll initiative', { type: 'initiative.roll', creatures }, { icon: 'order' }),
    ...offer(!one && !together, 'Group them', { type: 'group.set', creatures, together: true }),
    ...offer(
      every((row) => !!row.group),
      'Take out of the group',
      { type: 'group.set', creatures, together: false },
    ),
    ...offer(true, 'Lesser restoration', cure('lesser'), { icon: 'heal', apart: true }),
    ...offer(true, editionOf(view.setup.edition).labels.greaterCure, cure('greater')),
    ...offer(editionOf(view.setup.edition).hasDiseaseCure, 'Remove disease', cure('disease')),
    ...offer(
      every((row) => row.standing === 'dying'),
      'Stabilize',
      { type: 'life.set', creatures, to: 'stable' },
    ),
    ...offer(every(isOut), 'Bring back to life', { type: 'life.set', creatures, to: 'alive' }),
    ...offer(
      !every((row) => row.standing === 'dead'),
      'Mark dead',
      { type: 'life.set', creatures, to: 'dead' },
      { icon: 'skull' },
    ),
    ...[...menuItem('hide'), ...menuItem('show')].map((item, index) => ({ ...item, apart: index === 0 })),
    ...offer(characters, absent ? 'Mark present' : 'Mark absent', {
      type: 'creature.absent',
      creatures,
      absent: !absent,
    }),
    ...offer(
      !characters || off,
      off ? 'Bring back to the table' : 'Flee, and keep for later',
      { type: 'creature.stage', creatures, on: off },
      { icon: 'leave' },
    ),
    ...(one ? [{ label: 'Save to the bestiary', icon: 'beast' as const, run: () => keepInBestiary(creature) }] : []),
    ...menuItem('remove').map((item) => ({ ...item, danger: true })),
  ]
}
