// Format 1 found an encounter's zones by their names, and did not note which row had brought which monster.
import type { Id } from '../../../shared/basics'
import type { Encounter } from '../../../shared/views/prep'
import type { Campaign } from '../../core/engine/state'
import type { Upgrade } from './upgrade'

interface Prepared {
  encounters: Record<Id, Encounter>
  staged: Record<Id, Record<Id, { creatures: Id[]; rows?: Record<Id, Id[]> }>>
}

export const encounters: Upgrade = {
  campaign(old) {
    const campaign = old as Campaign
    const prepared = campaign.records.prep as Prepared | undefined
    if (!prepared) return
    // With no rows, a change in the builder puts its monsters down afresh.
    for (const fight of Object.values(prepared.staged)) for (const staged of Object.values(fight)) staged.rows ??= {}
    for (const { zones, rows } of Object.values(prepared.encounters)) {
      for (const zone of zones) {
        const place = Object.values(campaign.zones).find(({ name }) => name === zone.name)
        const isSamePlace = place && JSON.stringify(place.levels) === JSON.stringify(zone.levels)
        if (!isSamePlace || zones.some(({ id }) => id === place.id)) continue
        for (const row of rows) if (row.zone === zone.id) row.zone = place.id
        zone.id = place.id
      }
    }
  },
}
