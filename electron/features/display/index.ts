// Loading a file adds its commands to the display.
import { recordCarryOver } from './carryOver'
import './handouts'
import { markHitSeen } from './seenMonsters'
import { resumeOnHit, showNeutralCard } from './scenes'
import './summaries'
import { display } from './display'

export { display }

display.onCreature('struck', markHitSeen, resumeOnHit)
display.onCampaign('sessionEnding', recordCarryOver, showNeutralCard)
