import { offerAnswers, watchHit } from './answers'
import { followAura } from './auras'
import { slotsLeft } from './counters'
import { hitDiceLeft, restHitDice } from './hitDice'
import './levels'
import { countersGiven, panelOf } from './panel'
import { characters } from './rule'
import { traitEffects } from './traits'
import { dropStances, getBreathBack, leaveWeary, useTrait } from './using'

export { characters }

characters.contribute({
  counters: countersGiven,
  effects: traitEffects,
  panel: panelOf,
  facts: (creature, world) =>
    creature ? { slots: slotsLeft(creature, world), hitDice: hitDiceLeft(creature, world) } : {},
})

characters.onCreature('counterSpent', useTrait)
characters.onCreature('striking', watchHit)
characters.onCreature('reeling', offerAnswers)
characters.onCreature('sheetChanged', dropStances, followAura)
characters.onCreature('added', followAura)
characters.onCreature('statusEnded', leaveWeary)
characters.onCreature('rested', restHitDice)
characters.onCampaign('fightEnded', getBreathBack)
