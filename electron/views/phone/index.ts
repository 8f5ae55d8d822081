// What a phone is sent besides the players' view, built from a list of what is allowed.
import type { Id } from '../../../shared/basics'
import { NO_PARTS, type PhoneParts } from '../../../shared/views/phone'
import { isCharacter } from '../../core/creatures/roster'
import { sheetOf } from '../../core/creatures/sheet'
import { playerCreature } from '../player/creatures'
import type { WorldWithHistory } from '../story'

export function phoneParts({ world }: WorldWithHistory, id: Id): PhoneParts {
  const creature = world.state.creatures[id]
  if (!creature || !isCharacter(creature)) return NO_PARTS
  const { name, standing, boost, deathSaves, marks } = playerCreature(creature, world)
  const { hp, tempHp } = creature
  const maxHp = sheetOf(creature, world).maxHp.value
  const character = { name, standing, boost, deathSaves, hp, maxHp, tempHp }
  return { ...NO_PARTS, character: { ...character, conditions: marks, gauges: [], counters: [] } }
}
