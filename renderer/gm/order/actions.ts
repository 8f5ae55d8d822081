import { LAIR } from '../../../shared/basics'
import type { Command } from '../../../shared/commands'
import { adding, type AddTab } from '../add/arrival.svelte'
import { partyRows, run, selection, view, type UiAction } from '../kit'
import { forms, opens } from '../kit/forms.svelte'
import { report } from '../side/report.svelte'
import { order, shift, stepAim, stepPick, stepTick } from './picking.svelte'

const fighting = () => view.turn.round > 0
const peopled = () => view.order.length > 0
const hasParts = () => !!view.rows.get(view.focus?.id ?? '')?.segments?.length
const hasLair = () => view.order.some(({ id }) => id === LAIR)

/** The command goes first, so that it is drawn only once. */
function turn(command: Command): void {
  void run(command)
  selection.followTurn()
}

function addBy(tab: AddTab): void {
  adding.tab = tab
  forms.open = 'add'
}

async function endFight(): Promise<void> {
  selection.clear()
  const outcome = await run({ type: 'fight.end' })
  if (outcome) report.show('The fight is over', outcome.lines)
}

const FIGHT: Omit<UiAction, 'group'>[] = [
  { id: 'next', label: 'Next turn', keys: ['N'], enabled: fighting, run: () => turn({ type: 'turn.next' }) },
  {
    id: 'previous',
    label: 'Previous turn',
    icon: 'left',
    keys: ['P'],
    enabled: fighting,
    run: () => turn({ type: 'turn.previous' }),
  },
  { ...opens('initiative'), label: 'Enter initiative', keys: ['I'], enabled: peopled },
  {
    id: 'start',
    label: 'Start fight',
    keys: ['Shift+I'],
    enabled: () => peopled() && !fighting(),
    run: () => turn({ type: 'fight.start', ask: true }),
  },
  {
    id: 'rollMonsters',
    label: 'Roll for monsters with no initiative',
    icon: 'dice',
    enabled: peopled,
    run: () => run({ type: 'initiative.roll', monstersOnly: true }),
  },
  { ...opens('add'), label: 'Add creatures', keys: ['A'] },
  { id: 'addCharacter', label: 'Add a character', keys: ['Shift+A'], run: () => addBy('character') },
  { id: 'addQuick', label: 'Add a quick monster', keys: ['Q'], run: () => addBy('quick') },
  {
    id: 'delay',
    label: 'Delay this turn',
    icon: 'hourglass',
    enabled: fighting,
    run: () => turn({ type: 'turn.delay' }),
  },
  { ...opens('ready'), label: 'Ready an action…', icon: 'aim', enabled: fighting },
  { ...opens('surprise'), label: 'Surprise…', icon: 'warning', enabled: peopled },
  { ...opens('zones'), label: 'Zones', keys: ['O'], enabled: () => view.setup.hazards.length > 0 },
  {
    id: 'lair',
    label: 'Add or drop the lair’s turn',
    icon: 'lair',
    run: () => run({ type: 'fight.lair', on: !hasLair() }),
  },
  { id: 'pause', label: 'Pause fight', icon: 'pause', enabled: fighting, run: () => turn({ type: 'fight.pause' }) },
  { id: 'end', label: 'End fight', icon: 'flag', keys: ['Shift+E'], enabled: fighting, run: endFight },
]

const PICKING: Omit<UiAction, 'group'>[] = [
  { id: 'pickDown', label: 'Pick the one below', keys: ['Down'], run: () => stepPick(1) },
  { id: 'pickUp', label: 'Pick the one above', keys: ['Up'], run: () => stepPick(-1) },
  { id: 'extendDown', label: 'Also pick the one below', keys: ['Shift+Down'], run: () => stepPick(1, true) },
  { id: 'extendUp', label: 'Also pick the one above', keys: ['Shift+Up'], run: () => stepPick(-1, true) },
  { id: 'tickDown', label: 'Next tick box (Space ticks)', keys: ['Ctrl+Down'], run: () => stepTick(1) },
  { id: 'tickUp', label: 'Previous tick box', keys: ['Ctrl+Up'], run: () => stepTick(-1) },
  { id: 'aimRight', label: 'Aim at the next part', keys: ['Right'], enabled: hasParts, run: () => stepAim(1) },
  { id: 'aimLeft', label: 'Aim at the previous part', keys: ['Left'], enabled: hasParts, run: () => stepAim(-1) },
  {
    id: 'pickParty',
    label: 'Pick the party',
    keys: ['Shift+P'],
    run: () => selection.set(partyRows().map(({ id }) => id)),
  },
  {
    id: 'pickMonsters',
    label: 'Pick all monsters',
    keys: ['Shift+M'],
    run: () => selection.set(order.ids.filter((id) => view.rows.get(id)?.kind === 'monster')),
  },
  { id: 'unpick', label: 'Follow initiative again', keys: ['Escape'], run: () => selection.clear() },
  { id: 'moveUp', label: 'Move up the order', keys: ['Alt+Up'], run: () => shift(-1) },
  { id: 'moveDown', label: 'Move down the order', keys: ['Alt+Down'], run: () => shift(1) },
]

export const orderActions = (): UiAction[] => [
  ...FIGHT.map((action) => ({ ...action, group: 'Fight' as const, play: true })),
  ...PICKING.map((action) => ({ ...action, group: 'Picking' as const, play: true })),
]
