import { savesIn } from '../../../shared/basics'
import type { PartyView } from '../../../shared/views/prep'
import { capital, saveName } from '../../../shared/words'
import { everyone, isCharacter } from '../../core/creatures/roster'
import { INITIATIVE, passiveOf, testOf } from '../../core/rolls/d20'
import type { World } from '../../core/engine/game'
import { sheetOf } from '../../core/creatures/sheet'
import { byName } from '../reference/finder'

/** What a GM rolls against without asking. In 3.5e a passive score is taking 10. */
const PASSIVES = { fifth: ['perception', 'insight', 'investigation'], third: ['spot', 'listen', 'sense motive'] }

/** Characters, and then allies. */
export function partyView(world: World): PartyView {
  const { edition } = world.book
  const passives = PASSIVES[edition === '3.5' ? 'third' : 'fifth'].filter((skill) => skill in world.book.skills)
  const saves = savesIn(edition)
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
      }
    })
  return {
    passives: passives.map(capital),
    saves: saves.map((ability) => saveName(ability, edition)),
    characters,
  }
}
