// Loading a file adds its commands to the map.
import type { Game } from '../../core/engine/game'
import './aligning'
import './fog'
import './geiger'
import './mapCommands'
import { atlas, mapRule, placeOf } from './maps'
import { followPlaces } from './membership'
import { placeArrivals, rememberStagedPlaces } from './plans'
import { comeIntoRoom } from './rooms'
import { dropShapesOfRemovedZones, endHeldAreas } from './shapes'
import { usherTokens } from './ushering'
import { followFog } from './veil'
import './verbs'
import './walls'

export { mapRule }

function followCommand(game: Game): void {
  if (!(mapRule.id in game.state.records)) return
  usherTokens(game)
  followPlaces(game)
  followFog(game)
  rememberStagedPlaces(game)
}

mapRule.onCampaign('commandRan', followCommand)
mapRule.onCampaign('encounterArrived', placeArrivals)
mapRule.onCampaign('sessionEnding', dropShapesOfRemovedZones)
mapRule.onCreature('zoneEntered', comeIntoRoom)
mapRule.onCreature('statusEnded', endHeldAreas)
// Its size may have changed.
mapRule.onCreature('edited', (game, { id }) => placeOf(game, id) && followPlaces(game))
mapRule.onCreature('removing', (game, { id }) => placeOf(game, id) && delete atlas.edit(game).places[id])

mapRule.contribute({
  facts(creature, world) {
    if (!creature) return {}
    const place = placeOf(world, creature.id)
    const at = place && place.map === atlas.of(world).present ? place.at : null
    return { at }
  },
})
