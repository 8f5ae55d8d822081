// The sample's map, with a zone and a page for each room, its nest and its countdown.
import { MINUTE, type Id } from '../../../shared/basics'
import type { Command } from '../../../shared/commands'
import type { Point } from '../../../shared/map/grid'
import type { Campaign } from '../../core/engine/state'
import { prepared } from '../../features/prep/prep'
import { INTRODUCTION, PLAN, ROOMS, WALLS, WELLER, type Room } from './waterworks'

const NEST = 'sample-nest'
// prettier-ignore
const NEST_PLACES: Point[] = [[19, 5], [22, 5], [25, 2]]
const FOLDER = 'The Waterworks'

export function layOutWaterworks(run: (...commands: Command[]) => Campaign, image?: string): void {
  const { columns, rows, squarePixels: size } = PLAN
  const picture = image ? { image, width: columns * size, height: rows * size, grid: { size, x: 0, y: 0 } } : null
  run({ type: 'map.add', name: 'The Waterworks', columns, rows, picture, walls: WALLS })

  const zones: Record<string, Id> = {}
  for (const [key, { name, from, to, radiation, text }] of Object.entries<Room>(ROOMS)) {
    const page = `sample-${key}`
    const saved = run({ type: 'zone.save', name, levels: radiation ? { 'radiation-5e': radiation } : {} })
    const zone = (zones[key] = Object.keys(saved.zones).at(-1) ?? '')
    run(
      { type: 'page.create', page, title: name, folder: FOLDER, text },
      { type: 'map.shape', zone, region: { kind: 'rectangle', from, to } },
      { type: 'map.key', zone, page },
    )
  }

  const state = run(
    { type: 'note.write', subject: { on: 'campaign' }, text: INTRODUCTION },
    { type: 'page.create', page: 'sample-weller', title: 'Old Weller', folder: 'People', person: true, text: WELLER },
    { type: 'encounter.create', encounter: NEST, name: 'The nest' },
    { type: 'encounter.add', encounter: NEST, block: 'srd:giant-crab', count: NEST_PLACES.length },
  )
  const row = prepared.of({ state }).encounters[NEST]?.rows[0]?.id ?? ''
  run(
    { type: 'encounter.row', encounter: NEST, row, name: 'Softshell', alias: 'Softshell' },
    ...NEST_PLACES.map((at, index): Command => ({ type: 'map.plan', encounter: NEST, row, index, at })),
    { type: 'map.key', zone: zones.pumps ?? '', encounter: NEST },
    {
      type: 'event.save',
      name: 'The sluices open',
      seconds: 40 * MINUTE,
      shown: true,
      zone: { id: zones.filters ?? '', system: 'radiation-5e', to: 1 },
    },
    { type: 'geiger.set', on: true },
  )
}
