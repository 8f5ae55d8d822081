import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { LIMITS } from '../../shared/basics'
import { refuse } from '../../shared/refusal'
import type { CampaignCard } from '../../shared/requests/campaigns'
import { Backups } from './backups'
import { cardOf } from './campaign/card'
import type { StoredCampaign } from './campaign/stored-campaign'
import { namesIn } from './files'
import type { StoreContext } from './health'

type Place = 'campaigns' | 'deleted' | 'backups'

/** Readable in a file manager, and never the same twice. */
export function newId(name: string): string {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
  return `${(plain.match(/[a-z0-9]+/g) ?? ['campaign']).join('-').slice(0, 40)}-${randomBytes(3).toString('hex')}`
}

/** Which campaigns there are, and where. An id from outside becomes a path only through `known` or `binned`. */
export class Catalog {
  constructor(
    private readonly root: string,
    private readonly context: StoreContext,
    private readonly held: ReadonlyMap<string, StoredCampaign>,
  ) {}

  folderOf(id: string, place: Place = 'campaigns'): string {
    return join(this.root, place, id)
  }

  backupsOf(id: string): Backups {
    return new Backups(this.folderOf(id, 'backups'), this.context)
  }

  card(id: string, place: Place = 'campaigns'): Omit<CampaignCard, 'open'> {
    const card = cardOf(this.folderOf(id, place), this.context, this.held.get(id)?.state)
    return { ...card, id, name: card.name ?? this.backupsOf(id).list()[0]?.name ?? id }
  }

  list(open?: string): { campaigns: CampaignCard[]; deleted: CampaignCard[] } {
    const cards = (ids: string[], place: Place) =>
      ids
        .map((id) => ({ ...this.card(id, place), open: id === open }))
        .sort((a, b) => Number(b.open) - Number(a.open) || b.saved - a.saved)
    return { campaigns: cards(this.ids(), 'campaigns'), deleted: cards(this.idsIn('deleted'), 'deleted') }
  }

  /** That name, with a number if a campaign other than `id` has it. */
  freeName(wanted: string, id?: string): string {
    const taken = new Set(this.ids().flatMap((other) => (other === id ? [] : this.card(other).name.toLowerCase())))
    let name = wanted
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${wanted.slice(0, LIMITS.name - 4)} ${copy}`
    return name
  }

  has(id: string): boolean {
    return this.held.has(id) || this.ids().includes(id)
  }

  known(id: string): string {
    return this.has(id) ? id : refuse('That campaign is no longer there.')
  }

  /** A deleted campaign's folder. */
  binned(id: string): string {
    if (!this.idsIn('deleted').includes(id)) refuse('That campaign is not among the deleted ones.')
    return this.folderOf(id, 'deleted')
  }

  private idsIn(place: Place): string[] {
    return namesIn(join(this.root, place), (entry) => !entry.isFile())
  }

  /** One whose folder is gone still counts while it has backups. */
  private ids(): string[] {
    const deleted = this.idsIn('deleted')
    const orphans = this.idsIn('backups').filter((id) => !deleted.includes(id))
    return [...new Set([...this.held.keys(), ...this.idsIn('campaigns'), ...orphans])]
  }
}
