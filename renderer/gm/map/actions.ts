import { tick } from 'svelte'
import { centerOf } from '../../../shared/map/grid'
import { run, targets, toast, type UiAction } from '../kit'
import { nearestTo, swinging } from './doorway'
import { doors } from './tools/menus'
import { viewing, type ToolName } from './viewing.svelte'

export const TOOLS = [
  { tool: 'move', word: 'Move', label: 'Move tokens', key: 'K' },
  { tool: 'area', word: 'Area', label: 'Lay an area', key: 'U' },
  { tool: 'fog', word: 'Fog', label: 'Reveal or hide', key: 'Shift+F' },
  { tool: 'walls', word: 'Walls', label: 'Draw walls and doors', key: 'Shift+L' },
  { tool: 'zones', word: 'Zones', label: 'Shape zones', key: 'Shift+U' },
] as const

async function take(tool: ToolName): Promise<void> {
  viewing.use(tool)
  if (tool === 'walls' || tool === 'zones') viewing.asPlayers = false
  await tick()
  viewing.surface?.focus()
}

const onMap = () => targets().filter((id) => viewing.tokens.has(id))

function swingDoor(): void {
  const token = viewing.tokens.get(onMap().at(-1) ?? '')
  const door = token && nearestTo(centerOf(token), doors(), token.side / 2 + 1)
  if (door) void run(swinging(door))
  else toast('No door is within its reach.')
}

export function mapActions(resize: () => void): UiAction[] {
  const actions: Omit<UiAction, 'group'>[] = [
    ...TOOLS.map(({ tool, label, key }) => ({ id: `map.${tool}`, label, keys: [key], run: () => take(tool) })),
    { id: 'map.point', label: 'Point on the players’ screen', keys: ['Shift+X'], run: () => take('point') },
    {
      id: 'map.door',
      label: 'Open or close the nearest door',
      keys: ['Shift+O'],
      enabled: () => onMap().length > 0,
      run: swingDoor,
    },
    {
      id: 'map.lift',
      label: 'Take off the map',
      icon: 'map',
      enabled: () => onMap().length > 0,
      run: () => run({ type: 'map.lift', creatures: onMap() }),
    },
    {
      id: 'map.asPlayers',
      label: 'See what the players see',
      keys: ['Y'],
      run: () => (viewing.asPlayers = !viewing.asPlayers),
    },
    {
      id: 'map.together',
      label: 'Dragging a character brings the whole party',
      run: () => (viewing.keepsTogether = !viewing.keepsTogether),
    },
    { id: 'map.resize', label: 'More map, or more stat block', keys: ['Shift+K'], run: resize },
  ]
  return actions.map((action) => ({ ...action, group: 'Map', play: true }))
}
