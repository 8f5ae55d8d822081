// The bestiary as one campaign has it: with the monsters of the rule systems that are on.
import { oncePer } from '../../shared/collections'
import type { StatBlock } from '../../shared/statblock'
import type { Library, Rulebook } from '../core/engine/game'

/** The same array for the same two, since searches are indexed by it. The GM's version of a monster stands in for it. */
const joined = oncePer((shelved: readonly StatBlock[]) =>
  oncePer((given: readonly StatBlock[]) => {
    const ids = new Set(shelved.map(({ id }) => id))
    return [...shelved, ...given.filter(({ id }) => !ids.has(id))]
  }),
)

/** `bookNow` is undefined while no campaign is open. */
export function campaignLibrary(library: Library, bookNow: () => Rulebook | undefined): Library {
  const given = () => bookNow()?.contributionsFor('monsters', null) ?? []
  return {
    ...library,
    block: (id) =>
      library.block(id) ??
      given()
        .flat()
        .find((block) => block.id === id),
    monsters: () => given().reduce((all, more) => joined(all)(more), library.monsters()),
  }
}
