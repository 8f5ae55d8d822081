// Off the map, the GM says who is in a spell's area.
import type { ListItem, Panel } from '../../../shared/views/panel'
import { listed } from '../../../shared/words'
import { idsOf, isPresent } from '../../core/creatures/roster'
import { inZone } from '../../core/creatures/zones'
import type { World } from '../../core/engine/game'
import type { Zone } from '../../core/engine/state'
import { isOnMap } from '../map/membership'
import { allZones, setOccupants } from './auras'
import { spells } from './rule'

spells.command('area.setOccupants', (game, { zone, creatures = [] }) => setOccupants(game, zone, creatures))

function itemOf({ id, name }: Zone, world: World): ListItem {
  const inside = inZone(world, id).filter((one) => isPresent(one) && world.state.fight.order.includes(one.id))
  return {
    title: name,
    text: listed(inside.map((one) => one.name)) || 'Nobody is in it',
    actions: [
      {
        label: 'Move in or out…',
        command: { type: 'area.setOccupants', zone: id },
        fields: [{ input: 'creatures', name: 'creatures', label: `In ${name}`, value: idsOf(inside), optional: true }],
      },
    ],
  }
}

function board(world: World): Panel | undefined {
  const areas = allZones(world).filter((zone) => zone.lastsWith && !isOnMap(world, zone))
  if (areas.length === 0) return undefined
  const items = areas.map((zone) => itemOf(zone, world))
  return { id: 'areas', title: 'Spell areas', icon: 'focus', pinned: true, parts: [{ part: 'list', items }] }
}

spells.contribute({ board })
