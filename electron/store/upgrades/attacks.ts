// A hit's damage was a `damage` command on an offer, and a stopped regeneration a spent counter.
import type { CommandOf } from '../../../shared/commands'
import type { Campaign, Offer } from '../../core/engine/state'
import type { Upgrade } from './upgrade'

/** It becomes a question on which the damage hangs, and reads as it did. */
function asQuestion(offer: Offer): void {
  const { targets, damage, attacker = '', critical, weapon, qualities, source = '' } = offer.data as CommandOf<'damage'>
  const ask = offer.text
  const results = damage.map(({ dice, damageType }) => ({
    kind: 'damage',
    on: 'hit',
    dice,
    damageType,
    onlyIf: { ask },
  }))
  const activity = { attack: { bonus: 0, mode: 'melee', spell: !weapon }, results }
  const use = { user: attacker, name: source, title: offer.why, key: source, activity, qualities }
  const landing = { creature: targets[0]?.creature, outcomes: ['use', 'hit'], critical }
  offer.step = 'onlyIf'
  offer.data = { use, landing, ask, save: false }
  for (const choice of offer.choices) choice.id = 'yes'
}

export const attacks: Upgrade = {
  campaign(old) {
    const { offers, creatures } = old as Campaign
    for (const offer of Object.values(offers))
      if (offer.rule === 'statblocks' && offer.step === 'hit') asQuestion(offer)
    for (const { systems } of Object.values(creatures)) {
      const usage = systems.statblocks as { spent: Record<string, number>; burns?: number[] } | undefined
      if (!usage?.spent.regeneration) continue
      delete usage.spent.regeneration
      usage.burns = [0]
    }
  },
}
