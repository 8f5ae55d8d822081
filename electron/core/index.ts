// Loading a file adds its commands to the core. Where several react to one hook, their order is given here.
import { comeRound, fightForLife, saveAgainstMassiveDamage, timeDying, timeStirring } from './combat/dying'
import {
  breakConcentration,
  breakIfIncapacitated,
  endHeldStatuses,
  endWhatWasHeld,
  releaseHolder,
  saveToConcentrate,
} from './creatures/concentration'
import './creatures/creatureCommands'
import './combat/fights'
import { noteBeaten } from './combat/overcome'
import './combat/healthCommands'
import './creatures/cures'
import './combat/hits'
import { joinIfLeftOut } from './combat/order'
import { applyOngoingEffects, repeatSavesAtEnd } from './creatures/recurring'
import { bringEndsForward } from './creatures/turnPoints'
import './rolls/calls'
import './rolls/rollCommands'
import './creatures/statusCommands'
import './engine/setup'
import { noteUnrested } from './time/skips'
import './combat/takeBack'
import { endSurprise, endSurpriseAtStart } from './combat/turns'
import './creatures/zones'
import { core } from './engine/core'

export { core }

core.onCampaign('elapsed', bringEndsForward, noteUnrested)
core.onCreature('turnStart', applyOngoingEffects, fightForLife, endSurpriseAtStart)
core.onCreature('turnEnd', repeatSavesAtEnd, endSurprise)
core.onCreature('sheetChanged', timeStirring, timeDying, breakIfIncapacitated)
core.onCreature('statusEnded', comeRound, releaseHolder, endWhatWasHeld)
core.onCreature('struck', saveAgainstMassiveDamage, saveToConcentrate)
core.onCreature('revived', joinIfLeftOut)
core.onCreature('removing', breakConcentration, endHeldStatuses, noteBeaten)
