// Turns one view after another into what changed. It sees only views, so what they leave out cannot move it.
import { isSameJson } from '../../../shared/collections'
import type { MapTile, PlayerUpdate, PlayerView } from '../../../shared/views/player'

/** Everything, with no view before it. Empty when nothing changed. */
export function updateBetween(before: PlayerView | undefined, after: PlayerView): PlayerUpdate {
  const known = new Map(before?.creatures.map((creature) => [creature.id, creature]))
  const creatures = after.creatures.filter((creature) => !isSameJson(known.get(creature.id), creature))
  const reordered =
    before?.creatures.length !== after.creatures.length ||
    after.creatures.some(({ id }, place) => before.creatures[place]?.id !== id)
  return {
    ...(!isSameJson(before?.scene, after.scene) && { scene: after.scene }),
    ...(reordered && { order: after.creatures.map(({ id }) => id) }),
    ...(creatures.length > 0 && { creatures }),
    ...(!isSameJson(before?.boards, after.boards) && { boards: after.boards }),
    ...(!isSameJson(before?.asked, after.asked) && { asked: after.asked }),
    ...(!isSameJson(before?.map, after.map) && { map: after.map ?? null }),
    ...(!isSameJson(before?.geiger, after.geiger) && { geiger: after.geiger ?? null }),
  }
}

export function tilesBetween(before: MapTile[], after: MapTile[]): PlayerUpdate {
  const [known, kept] = [new Set(before), new Set(after.map(({ id }) => id))]
  const tiles = after.filter((tile) => !known.has(tile))
  const withdrawn = before.map(({ id }) => id).filter((id) => !kept.has(id))
  return { ...(tiles.length > 0 && { tiles }), ...(withdrawn.length > 0 && { withdrawn }) }
}

export const imagesIn = ({ scene, creatures }: PlayerView): string[] =>
  [scene.name === 'handout' ? scene.image : undefined, ...creatures.map(({ portrait }) => portrait)].filter(
    (name) => name !== undefined,
  )
