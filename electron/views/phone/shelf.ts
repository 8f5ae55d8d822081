// What the players' window has shown, and a phone can go back to.
import { oncePer } from '../../../shared/collections'
import type { PhoneParts } from '../../../shared/views/phone'
import type { Handout, PlayerView } from '../../../shared/views/player'
import { displayState, type DisplayState } from '../../features/display/display'
import { paged } from '../../features/display/pages'
import { recapOf } from '../player/recap'
import type { WorldWithHistory } from '../story'

const MOST_HANDOUTS = 20

const handoutsIn = oncePer(({ handouts, pagesShown = {} }: DisplayState): Handout[] =>
  Object.entries(pagesShown)
    .slice(-MOST_HANDOUTS)
    .flatMap(([id, shown]) => {
      const handout = handouts[id]
      if (!handout) return []
      const pages = paged(handout).filter((_, place) => shown.includes(place + 1))
      return { ...handout, text: pages.join('') }
    }),
)

/** By showing. Writing one reads a whole game session, which is too slow to do at each step. */
const recaps = new WeakMap<object, PhoneParts['recap']>()

function recapShown(table: WorldWithHistory, view: PlayerView): PhoneParts['recap'] {
  const showing = displayState.of(table.world).recapShown
  if (showing?.session !== table.world.state.session) return null
  if (view.scene.name === 'recap' || !recaps.has(showing)) {
    const scene = recapOf(table)
    recaps.set(showing, scene.name === 'recap' ? scene : null)
  }
  return recaps.get(showing) ?? null
}

export const shelfOf = (table: WorldWithHistory, view: PlayerView): Pick<PhoneParts, 'handouts' | 'recap'> => ({
  handouts: handoutsIn(displayState.of(table.world)),
  recap: recapShown(table, view),
})
