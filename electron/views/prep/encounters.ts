import type { Id } from '../../../shared/basics'
import type { EncounterListed, EncounterRow, EncounterView, RowView } from '../../../shared/views/prep'
import { party } from '../../core/creatures/roster'
import type { Library, World } from '../../core/engine/game'
import { difficultyOf } from '../../features/prep/difficulty'
import { monsterKinds } from '../../features/prep/filling'
import { encounterOf, monsterOf, prepared, ratingsOf, zoneAsItRuns } from '../../features/prep/prep'
import { rosterOf } from '../../features/prep/running'
import { isAtTable } from '../../features/prep/staging'
import { byName } from '../reference/finder'

const partyLevels = (world: World) => party(world).map(({ stats }) => stats.level)

function rate(world: World, library: Library, rows: readonly EncounterRow[], levels: readonly number[]) {
  return difficultyOf(world.book.edition.id, ratingsOf(world, library, rows), levels)
}

export function encounterList(world: World, library: Library, levels = partyLevels(world)): EncounterListed[] {
  return Object.values(prepared.of(world).encounters)
    .sort((a, b) => byName(a.name, b.name))
    .map(({ id, name, rows, played }) => {
      const rated = rate(world, library, rows, levels)
      const difficulty = rated && { label: rated.label, tone: rated.tone }
      return { id, name, played, difficulty, monsters: rosterOf(world, rows), atTable: isAtTable(world, id) }
    })
}

export function encounterView(world: World, library: Library, id: Id, levels = partyLevels(world)): EncounterView {
  const { rows: saved, waves, ...encounter } = encounterOf(world, id)
  const rows = saved.map((row): RowView => {
    const { name, edition, cr, ac, hp, hitDice } = monsterOf(world, library, row.block)
    return { ...row, monster: { name, edition, cr, ac, hp, hitDice, inBestiary: !!library.block(row.block) } }
  })
  return {
    ...encounter,
    zones: encounter.zones.map((zone) => zoneAsItRuns(world, zone)),
    waves: waves.map((wave) => {
      const own = rows.filter((row) => row.wave === wave.id)
      return { ...wave, rows: own, difficulty: rate(world, library, own, levels) }
    }),
    difficulty: rate(world, library, rows, levels),
    unrated: [
      ...new Set(rows.filter(({ ally, monster }) => !ally && monster.cr === null).map(({ monster }) => monster.name)),
    ],
    levels,
    fill: {
      difficulties: difficultyOf(world.book.edition.id, [1], levels)?.marks.map(({ label }) => label) ?? [],
      kinds: monsterKinds(library.monsters()),
    },
    atTable: isAtTable(world, id),
  }
}
