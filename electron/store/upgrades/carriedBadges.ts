// What a creature carried out of a session was worded from its badges' icons. Now each label is whole.
import type { GameEvent } from '../../core/engine/state'
import type { Upgrade } from './upgrade'

type Carried = { creatures: { badges: { label: string; icon?: string }[] }[] }

export const carriedBadges: Upgrade = {
  event(old) {
    const { rule, type, data } = old as GameEvent
    if (rule !== 'display' || type !== 'parted') return
    for (const creature of (data as Carried).creatures) {
      creature.badges = creature.badges
        .filter(({ icon }) => icon !== 'star')
        .map(({ icon, ...badge }) => (icon === 'radiation' ? { ...badge, label: `Radiation: ${badge.label}` } : badge))
    }
  },
}
