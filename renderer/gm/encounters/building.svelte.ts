import type { Id } from '../../../shared/basics'
import type { CommandOf } from '../../../shared/commands'
import { go, navigation, partyRows, perform, run, selection } from '../kit'

class Building {
  /** The encounter that is open. */
  chosen = $state<Id>()
  /** It has just been made, so its name is ready to be typed over. */
  fresh = $state<Id>()
  /** The party to rate encounters for, when that is not the campaign's own. */
  imagined = $state<{ size: number; level: number }>()

  readonly party = $derived(this.imagined ?? (partyRows().length > 0 ? undefined : { size: 4, level: 1 }))
  readonly levels = $derived(this.party && Array<number>(this.party.size).fill(this.party.level))
}
export const building = new Building()

export async function createEncounter(
  made: Omit<CommandOf<'encounter.create'>, 'type' | 'encounter'>,
  first?: { block: string; count?: number },
): Promise<void> {
  const encounter = crypto.randomUUID()
  const added = first ? [{ type: 'encounter.add', encounter, ...first } as const] : []
  if (!(await run({ type: 'encounter.create', encounter, ...made }, ...added))) return
  building.fresh = encounter
  go('encounters', encounter)
}

/** "initiative" puts it at the table and opens the form for the players' rolls, which ends by starting the fight. */
export async function startEncounter(
  encounter: Id,
  how: 'fight' | 'initiative' | 'table',
  atTable = false,
): Promise<void> {
  const placed = atTable && how !== 'fight'
  const { screen } = navigation
  const started = placed || run({ type: 'encounter.start', encounter, fight: how === 'fight', ask: true })
  // At once, or the screen that is being left would be redrawn first.
  selection.clear()
  go('play')
  if (!(await started)) go(screen)
  else if (how === 'initiative') perform('initiative')
}
