// What ails or helps a character, with what each does and how long, as far as its player knows.
import { countdown } from '../../../shared/countdown'
import { changesText } from '../../../shared/homebrew/describe'
import type { Badge } from '../../../shared/views/panel'
import type { PhoneCondition } from '../../../shared/views/phone'
import { lastToEnd } from '../../core/creatures/badges'
import { reminderOf, statusesOf } from '../../core/creatures/effects'
import { perCreature, sheetOf } from '../../core/creatures/sheet'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { knownClock } from '../player'
import { toldBadges } from '../player/creatures'

type Known = Pick<Badge, 'until'> & { text?: string }

/** From its known causes alone: a secret one that lasts longer must not show in the time. */
function knownOfStatus(name: string, creature: Creature, world: World): Known {
  const isKnown = ({ secret }: { secret?: string }) => !secret || !!creature.revealed[secret]
  const statuses = statusesOf(creature, world).filter((status) => status.name === name && isKnown(status))
  const causes = sheetOf(creature, world).conditions.get(name)?.filter(isKnown) ?? statuses
  const changes = statuses.filter((status) => !reminderOf(status)).at(-1)?.changes ?? []
  return {
    text: world.book.conditions.get(name)?.text ?? changesText(changes),
    until: causes.length === statuses.length ? lastToEnd(statuses, creature, world) : undefined,
  }
}

const knownOf = perCreature((creature, world) =>
  toldBadges(creature, world)
    .filter(({ offPhone }) => !offPhone)
    .map(({ players: label, icon, playersTone: tone, condition, playersText, playersKnowWhen, until }) => {
      const known: Known = condition
        ? knownOfStatus(condition, creature, world)
        : { text: playersText, until: playersKnowWhen ? until : undefined }
      return { label, icon, tone, ...known }
    }),
)

export const conditionsOf = (creature: Creature, world: World): PhoneCondition[] =>
  knownOf(creature, world).map(({ until, text, ...rest }) => ({
    ...rest,
    text: text || undefined,
    left: until && countdown({ at: until.at, inRounds: until.inRounds }, knownClock(world)),
  }))
