import { progress } from './experience'
import { levelBadges, treasureBoard, waitingBoard } from './panels'
import { rewards } from './rule'
import { offerSpoils } from './spoils'

export { rewards }

rewards.contribute({
  badges: levelBadges,
  board: waitingBoard,
  facts: (creature) => (creature ? { xp: progress.of(creature).xp } : {}),
})
rewards.contribute({ board: treasureBoard })

rewards.onCampaign('fightEnded', offerSpoils)
