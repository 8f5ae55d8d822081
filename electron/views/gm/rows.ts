import type { Row } from '../../../shared/views/gm'
import { standingOf } from '../../core/creatures/roster'
import { perCreature, sheetOf } from '../../core/creatures/sheet'
import { badgesOf, segmentsOf } from '../../core/creatures/badges'

export const rowOf = perCreature((creature, world): Row => {
  const { id, name, publicName, kind, group, family, hidden, absent, hp, tempHp, portrait } = creature
  const { maxHp, cut, ac } = sheetOf(creature, world)
  return {
    id,
    name,
    publicName,
    kind,
    group,
    family,
    hidden,
    fogged: creature.fogged,
    absent,
    standing: standingOf(creature, world),
    hp,
    maxHp: maxHp.value,
    cut,
    tempHp,
    ac: ac.value,
    segments: segmentsOf(creature, world),
    badges: badgesOf(creature, world),
    portrait,
  }
})
