// A phone answers a ticket, never a roll's id: undo gives an id out again, and ids count hidden things.
import { randomUUID } from 'node:crypto'
import type { Id } from '../../../shared/basics'
import type { DueRoll } from '../../core/engine/state'
import type { ReadonlyTable } from '../../table/table'

export class Tickets {
  /** By roll. Each is for the roll as it stood: not yet rolled, or held at one throw. */
  private readonly issued = new Map<Id, { ticket: string; held: DueRoll['held'] }>()
  private table: ReadonlyTable | undefined

  /** It must hear of every change: an id goes to another roll only after one at which it was gone. */
  follow(table: ReadonlyTable | undefined): void {
    if (table !== this.table) this.issued.clear()
    this.table = table
    for (const [id, { held }] of this.issued) {
      const roll = table?.history.state.due[id]
      if (!roll || roll.held !== held) this.issued.delete(id)
    }
  }

  issue({ id, held }: DueRoll): string {
    const issued = this.issued.get(id) ?? { ticket: randomUUID(), held }
    this.issued.set(id, issued)
    return issued.ticket
  }

  isFor(ticket: string, roll: DueRoll): boolean {
    return this.issued.get(roll.id)?.ticket === ticket
  }
}
