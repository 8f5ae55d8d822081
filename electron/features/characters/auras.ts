// A trait that reaches allies is an aura, which is kept in step with its bearer's sheet.
import { isSameJson } from '../../../shared/collections'
import { idsOf } from '../../core/creatures/roster'
import { enterZone, inZone, leaveZone, removeZone, saveZone, zoneOf } from '../../core/creatures/zones'
import type { Game } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature } from '../../core/engine/state'
import { askWhoIsIn, freeZoneName } from '../spells/auras'
import { isWorking, traitsHeld } from './traits'

export function followAura(game: Game, creature: Creature): void {
  if (!creature.stats.traits && creature.kind === 'monster') return
  const id = `aura-of-${creature.id}`
  const old = readDraft(game.state.zones[id])
  const { trait, bearer } = traitsHeld(creature, game).find((one) => one.trait.radius) ?? {}
  if (!trait?.radius || !bearer) return old && removeZone(game, id)

  const changes = isWorking(creature, trait, game) ? trait.changes?.(bearer) : undefined
  const aura = { bearer: creature.id, radius: trait.radius(bearer), alliesOnly: true, changes }
  if (isSameJson(old?.aura, aura)) return
  // Those in it get their changes on entering, so they enter again.
  const inside = game.creatures(idsOf(inZone(game, id)))
  if (old) leaveZone(game, id, inside)
  saveZone(game, { id, name: old?.name ?? freeZoneName(game, trait.name), levels: old?.levels ?? {}, aura })
  enterZone(game, id, inside, true)
  if (!old) game.onOwnCard(() => askWhoIsIn(game, creature, zoneOf(game, id)))
}
