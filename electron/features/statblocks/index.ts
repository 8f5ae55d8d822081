import './attacks'
import { forgetDeclared, refillAfterFight } from './counters'
import { offerBetweenTurns, startCountersTurn } from './legendary'
import { offerRegeneration } from './regeneration'
import './resilience'
import { statBlocks } from './rule'

export { statBlocks }

statBlocks.onCreature('turnStart', startCountersTurn, offerRegeneration)
statBlocks.onCampaign('turnPassed', forgetDeclared, offerBetweenTurns)
statBlocks.onCampaign('fightEnded', forgetDeclared, refillAfterFight)
