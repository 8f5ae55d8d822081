import { statSync } from 'node:fs'
import { join } from 'node:path'
import type { CampaignCard } from '../../../shared/requests/campaigns'
import type { Campaign } from '../../core/engine/state'
import type { StoreContext } from '../health'
import { isCampaign, SNAPSHOT, snapshotFile } from './snapshot'

type Card = Omit<CampaignCard, 'id' | 'open' | 'name'> & { name?: string }

const aboutOf = ({ setup, session, clock, creatures }: Campaign): CampaignCard['about'] => ({
  edition: setup.edition,
  session,
  clock,
  party: Object.values(creatures).flatMap(({ kind, name }) => (kind === 'pc' ? [name] : [])),
})

function savedAt(path: string): number | undefined {
  try {
    return statSync(path).mtimeMs
  } catch {
    return undefined
  }
}

/** What a list shows of a campaign, without opening it. `live` is its state if it is open already. */
export function cardOf(folder: string, context: StoreContext, live?: Campaign): Card {
  const saved = savedAt(join(folder, SNAPSHOT)) ?? savedAt(folder) ?? 0
  if (live) return { saved, name: live.name, about: aboutOf(live) }
  const reading = snapshotFile(folder, context.format).inspect().best
  if (reading.is === 'barred') return { saved, problem: `It ${reading.why}.` }
  if (!saved) return { saved, problem: 'Its folder is gone. Restore one of its backups.' }
  const state = reading.is === 'whole' && context.format.upgrade('campaign', reading.value.state, reading.format)
  if (isCampaign(state)) return { saved, name: state.name, about: aboutOf(state) }
  return { saved, problem: 'Its snapshot is damaged or missing. Opening it rebuilds that from the journal.' }
}
