import { concentratedOn } from '../../core/creatures/concentration'
import { zonesOf } from '../../core/creatures/zones'
import { catchAt, closeArea, enterArea, leaveArea, reopenAreas } from './areas'
import { askAfterMoving, partFromAuras, removeAuras } from './auras'
import './board'
import './casting'
import { endSpentSpells, heldUpBy } from './ongoing'
import {
  endOn,
  endOnCast,
  endOnDamageDealt,
  endOnRoll,
  leaveAftermath,
  renewTempHp,
  spendWard,
  takeBackAftermath,
  wardOffDeath,
} from './riders'
import { spells } from './rule'
import { fallOutOfShape, followShape, refuseAcrossShapes } from './shapes'
import { bringBackSummons, dismissSummons, removeVanished, vanish, vanishAtZero } from './summons'
import './verbs'

export { spells }

spells.contribute({
  facts: (creature, world) =>
    creature
      ? {
          concentration: concentratedOn(world, creature)[0]?.toLowerCase() ?? null,
          zones: zonesOf(creature, world).map(({ name }) => name),
        }
      : {},
})

spells.onCreature('turnStart', renewTempHp, catchAt('turnStart'))
spells.onCreature('turnEnd', catchAt('turnEnd'), askAfterMoving)
spells.onCreature('zoneEntered', enterArea)
spells.onCreature('zoneLeft', leaveArea)
spells.onCreature('does', endOnCast)
spells.onCreature('attacked', (game, creature) => endOn(game, creature, 'attack'))
spells.onCreature('striking', wardOffDeath)
spells.onCreature('wounded', spendWard)
spells.onCreature('struck', endOnDamageDealt)
spells.onCreature('rolled', endOnRoll, (game, _, roll) => {
  if (heldUpBy(roll)) endSpentSpells(game)
})
spells.onCreature('hpChanging', fallOutOfShape)
spells.onCreature('sheetChanged', followShape, vanishAtZero)
spells.onCreature('statusEnded', leaveAftermath, closeArea, vanish, (game, _, { heldBy }) => {
  if (heldBy) endSpentSpells(game)
})
spells.onCreature('takenBack', refuseAcrossShapes, takeBackAftermath, reopenAreas, bringBackSummons)
spells.onCreature('removing', dismissSummons, removeAuras)
spells.onCampaign('lapsed', (game, question) => {
  if (heldUpBy(question)) endSpentSpells(game)
})
spells.onCampaign('commandRan', endSpentSpells, partFromAuras, removeVanished)
