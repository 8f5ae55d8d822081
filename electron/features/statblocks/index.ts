import { forgetDeclared, forgetRecharges, refillAfterFight } from './counters'
import { askFortitude, awaitsFortitude } from './fortitude'
import { letPassThrough } from './incorporeal'
import { offerBetweenTurns, renewChoices, startCountersTurn } from './legendary'
import { awaitTurnOutsideFight, forgetBurn, noteWhatStopsIt, offerRegeneration, outlivesZero } from './regeneration'
import { statBlocks } from './rule'
import { worsen } from './running/answers'
import { dropAttacksOnFallen } from './running/attack'
import { letGo, letGoIfIncapacitated, letGoIfParted } from './running/grapples'
import { dealOngoing, leaveImmune, shakeOffOnDamage } from './running/lasting'
import { takeBackGains } from './running/results'
import {
  offerAtTurnEnd,
  offerAtTurnStart,
  offerAuras,
  offerDeathBursts,
  offerRetaliation,
  withdrawDeathBursts,
} from './triggers'
import './using'
import './verbs'

export { statBlocks }

statBlocks.contribute({
  survivesAtZero: (creature, world) => outlivesZero(creature, world) || awaitsFortitude(creature, world),
})

statBlocks.onCreature(
  'turnStart',
  startCountersTurn,
  dealOngoing('start'),
  offerRegeneration,
  offerAtTurnStart,
  offerAuras,
)
statBlocks.onCreature('turnEnd', forgetRecharges, dealOngoing('end'), offerAtTurnEnd)
statBlocks.onCreature('striking', letPassThrough)
statBlocks.onCreature('wounded', askFortitude)
statBlocks.onCreature('struck', noteWhatStopsIt, awaitTurnOutsideFight, shakeOffOnDamage, offerRetaliation)
statBlocks.onCreature('takenBack', takeBackGains, forgetBurn)
statBlocks.onCreature('sheetChanged', renewChoices, letGoIfIncapacitated)
statBlocks.onCreature('failedAgain', worsen)
statBlocks.onCreature('statusEnded', leaveImmune)
statBlocks.onCreature('died', letGo, offerDeathBursts)
statBlocks.onCreature('revived', withdrawDeathBursts)
statBlocks.onCreature('removing', letGo)
statBlocks.onCampaign('leavingScene', letGoIfParted)
statBlocks.onCampaign('turnPassed', forgetDeclared, dropAttacksOnFallen, offerBetweenTurns)
statBlocks.onCampaign('fightEnded', forgetDeclared, dropAttacksOnFallen, refillAfterFight)
