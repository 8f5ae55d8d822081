import type { CommandOf } from '../../../shared/commands'
import { go, run, toast } from '../kit'

export async function addToTable(
  { id }: { id: string },
  how: Pick<CommandOf<'creature.add'>, 'count' | 'hidden' | 'hp'> = {},
): Promise<void> {
  const outcome = await run({ type: 'creature.add', block: id, ...how })
  if (outcome) toast(`${outcome.lines[0]}.`, { action: { label: 'Go to Play', run: () => go('play') } })
}
