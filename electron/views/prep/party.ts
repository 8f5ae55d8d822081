import type { PartyView } from '../../../shared/views/prep'
import { capital, saveName } from '../../../shared/words'
import { everyone, isCharacter } from '../../core/creatures/roster'
import { INITIATIVE, passiveOf, testOf } from '../../core/rolls/d20'
import type { World } from '../../core/engine/game'
import { sheetOf } from '../../core/creatures/sheet'
import { levelUpAction } from '../../features/characters/levels'
import { traitsOffered } from '../../features/characters/traits'
import { experiencePanel, treasurePanel } from '../../features/rewards/panels'
import { byName } from '../reference/finder'

/** Characters, and then allies. */
export function partyView(world: World): PartyView {
  const { edition } = world.book
  const passives = edition.passiveSkills.filter((skill) => skill in world.book.skills)
  const { saves } = edition
  const characters = everyone(world)
    .filter(({ kind }) => kind !== 'monster')
    .sort((a, b) => Number(isCharacter(b)) - Number(isCharacter(a)) || byName(a.name, b.name))
    .map((creature) => {
      const { ac, speed } = sheetOf(creature, world)
      return {
        id: creature.id,
        stats: creature.stats,
        ac,
        speed,
        initiative: testOf(creature, INITIATIVE, world),
        passives: passives.map((skill) => passiveOf(creature, skill, world)),
        saves: saves.map((ability) => testOf(creature, { roll: 'save', ability }, world)),
        levelUp: levelUpAction(creature, world),
      }
    })
  return {
    passives: passives.map(capital),
    saves: saves.map((ability) => saveName(ability, edition)),
    characters,
    panels: [experiencePanel(world), treasurePanel(world)],
    traits: traitsOffered(world).map(({ id, name, about, uses, radius }) => ({
      id,
      name,
      about,
      growsWithLevel: !!(uses ?? radius),
    })),
  }
}
