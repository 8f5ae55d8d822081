// What is open on the Homebrew screen. Unsaved work outlives a change of screen and a restart.
import type { Kind } from '../../../shared/homebrew/kinds'
import type { Contents } from '../../../shared/homebrew/pack'
import { FormDrafts } from '../kit/drafts.svelte'
import { ENTRIES } from './blanks'

const SUBJECT = 'homebrew'

export type Entry = Contents[Kind][number]

export interface Draft {
  entry: Entry
  /** The saved entry that it began as, in JSON. */
  base: string
}

/** In place of an id, for the entry that is not saved yet. No id has a space at its start. */
export const NEW = ' new'

export const isChanged = (draft: Draft | undefined): boolean => !!draft && JSON.stringify(draft.entry) !== draft.base

class Desk {
  tab = $state<Kind | 'packs'>('tracks')
  chosen = $state<Partial<Record<Kind | 'packs', string>>>({})
  drafts = $state<Record<string, Draft>>({})
  /** Goes up when the library's packs change. */
  library = $state(0)
  /** Why the last pack was not opened. It stays in view while the GM mends the file. */
  refusal = $state('')
  /** The one mover or stage that is unfolded, in each track. */
  unfolded = $state<Record<string, string>>({})
  private wantsTable?: { table: string }
  private forms = new FormDrafts()

  openFor(forms: FormDrafts, campaignName: string): void {
    if (forms === this.forms) return
    this.forms = forms
    this.chosen = {}
    this.wantsTable = undefined
    forms.adopt(SUBJECT, `homebrew drafts ${campaignName}`)
    this.drafts = forms.read(SUBJECT) ?? {}
  }

  keep(): void {
    const changed = Object.entries(this.drafts).filter(([, draft]) => isChanged(draft))
    this.forms.keep(SUBJECT, changed.length > 0 ? Object.fromEntries(changed) : undefined)
  }

  /** Opens the new entry of this kind: the one under way, or else a blank. */
  write(kind: Kind, entry: Entry = structuredClone(ENTRIES[kind].blank)): void {
    this.drafts[`${kind} ${NEW}`] ??= { entry, base: '' }
    this.chosen[kind] = NEW
    this.tab = kind
  }

  /** Leaves a track to write the table that this result of it will roll on. */
  writeTableFor(result: { table: string }): void {
    this.wantsTable = result
    this.write('tables')
  }

  /** Goes back to that track: with the table, unless it was discarded. */
  handTable(id?: string): void {
    if (!this.wantsTable) return
    if (id) this.wantsTable.table = id
    this.wantsTable = undefined
    this.tab = 'tracks'
  }
}

export const desk = new Desk()
