// Ability damage moved from Radiation (3.5e) to the edition's own rules.
import type { Campaign, GameEvent } from '../../core/engine/state'
import type { Upgrade } from './upgrade'

const [FROM, TO] = ['radiation-35e', 'third-edition']

export const abilityLoss: Upgrade = {
  campaign(old) {
    const { creatures, due } = old as Campaign
    for (const { systems } of Object.values(creatures)) {
      const radiation = systems[FROM] as { losses?: object[] } | undefined
      const losses = radiation?.losses?.map((loss) => ({ ...loss, rule: FROM }))
      delete radiation?.losses
      if (losses?.length) systems[TO] = { nonlethal: 0, negativeLevels: 0, ...(systems[TO] as object), losses }
    }
    for (const roll of Object.values(due)) if (roll.rule === FROM && roll.step === 'lesserRestoration') roll.rule = TO
  },
  event(old) {
    const event = old as GameEvent
    if (event.rule === FROM && event.type === 'regained') event.rule = TO
  },
}
