// Encounters keep copies of their monsters, for when the bestiary no longer has them. These keep the copies true.
import type { Data } from '.'
import { recopyMonsters } from '../features/prep/prep'

/** It is no step of the GM's, so undo never brings the old numbers back. */
export const refreshCopies = ({ campaigns, bestiary }: Data, campaign: string): Promise<void> =>
  campaigns.amend(campaign, (draft) => recopyMonsters(draft, bestiary))

/** Every campaign takes their last versions first. Gives the ticket that undoes it. */
export async function deleteMonsters(data: Data, ids: readonly string[]): Promise<number> {
  const { campaigns } = data.campaigns.list()
  for (const { id } of campaigns) await refreshCopies(data, id)
  return data.library.change({ monsters: { remove: ids } })
}
