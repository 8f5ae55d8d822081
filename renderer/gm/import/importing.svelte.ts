// The import in hand. It outlives the screen, so that the GM can go back to the fight and return.
import type {
  Choice,
  ImportFailure,
  ImportPreview,
  ImportProgress,
  ImportResult,
  ImportRow,
} from '../../../shared/imports'
import type { Result } from '../../../shared/requests'
import type { StatBlock } from '../../../shared/statblock'
import { plural } from '../../../shared/words'
import { undoInLibrary } from '../bestiary/library.svelte'
import { ask, attempt, go, listen, navigation, toast } from '../kit'
import { FormDrafts, openDrafts } from '../kit/drafts.svelte'
import { readDropped, type Dropped } from './dropped'

/** The row that is open in the editor, and its stat block as typed so far. */
interface Editing {
  index: number
  block: StatBlock
}

class Importing {
  progress = $state.raw<ImportProgress>()
  rows = $state.raw<ImportRow[]>([])
  choices = $state.raw<Choice[]>([])
  failures = $state.raw<ImportFailure[]>([])
  result = $state.raw<ImportResult>()
  /** The row that is shown. */
  shown = $state(0)
  editing = $state.raw<Editing>()
  private typed = $state('')
  private reads = 0
  private forms = new FormDrafts()
  /** A pasted book has a file to itself, or each key in the editor would write it again. */
  private pasted = new FormDrafts()

  constructor() {
    listen('importProgress', (progress) => {
      if (this.progress) this.progress = progress
    })
    void this.resume()
  }

  get text(): string {
    return this.typed
  }

  set text(text: string) {
    this.typed = text
    this.pasted.keep('text', text || undefined)
  }

  /** Undefined closes the editor. */
  edit(editing: Editing | undefined): void {
    this.editing = editing
    this.forms.keep('import editor', editing)
  }

  paste = () =>
    this.read(() =>
      attempt('import.read', { files: [{ name: 'Pasted text', bytes: new TextEncoder().encode(this.text) }] }),
    )
  pick = (folders: boolean) => this.read(() => attempt('import.pick', { folders }))
  drop = (dropped: Dropped[]) =>
    this.read(async (wanted) => {
      const files = await readDropped(dropped)
      return wanted() ? attempt('import.read', { files }) : { ok: true, value: null }
    })

  cancel = () => {
    this.reads++
    this.show({ rows: [], failures: [] })
    void ask('import.cancel', {})
  }

  choose(choice: Choice, which: (row: ImportRow, index: number) => boolean): void {
    this.choices = this.rows.map((row, index) => (which(row, index) ? choice : (this.choices[index] ?? row.choice)))
    this.forms.keep('import choices', this.choices)
  }

  /** After an edit. A choice stands unless the row has become a duplicate, or stopped being one. */
  refresh(rows: ImportRow[]): void {
    this.choices = rows.map((row, index) =>
      row.choice === this.rows[index]?.choice ? (this.choices[index] ?? row.choice) : row.choice,
    )
    this.rows = rows
    this.forms.keep('import choices', this.choices)
  }

  commit = async () => {
    const result = await ask('import.commit', { choices: this.choices })
    if (!result) return
    this.show({ rows: [], failures: this.failures })
    this.result = result
    this.text = ''
  }

  undo = async () => {
    if (!this.result || !(await undoInLibrary(this.result.ticket))) return
    this.result = undefined
    toast('The import is undone.')
  }

  private show({ rows, failures }: ImportPreview): void {
    this.progress = undefined
    this.rows = rows
    this.choices = rows.map(({ choice }) => choice)
    this.failures = failures
    this.shown = 0
    this.edit(undefined)
    this.forms.keep('import choices', undefined)
  }

  private async resume(): Promise<void> {
    const [forms, pasted, preview] = await Promise.all([
      openDrafts('library'),
      openDrafts('import'),
      ask('import.resume', {}),
    ])
    this.forms = forms
    this.pasted = pasted
    this.text ||= pasted.read<string>('text') ?? ''
    if (this.reads > 0 || !preview?.rows.length) return
    this.rows = preview.rows
    this.failures = preview.failures
    this.choices = forms.read<Choice[]>('import choices') ?? preview.rows.map(({ choice }) => choice)
    this.editing = forms.read('import editor')
    this.shown = this.editing?.index ?? 0
  }

  private async read(start: (wanted: () => boolean) => Promise<Result<ImportPreview | null>>): Promise<void> {
    const mine = ++this.reads
    const wanted = () => mine === this.reads
    this.progress = { file: '', part: 0 }
    const result = await start(wanted).catch((error: Error) => ({ ok: false as const, error: error.message }))
    if (!wanted()) return
    this.progress = undefined
    if (!result.ok) this.show({ rows: [], failures: [{ name: 'The import', reason: result.error }] })
    else if (result.value) this.show(result.value)
    if (navigation.screen !== 'import') {
      toast(`${plural(this.rows.length, 'creature')} read for import.`, {
        action: { label: 'Review', run: () => go('import') },
      })
    }
  }
}

export const importing = new Importing()
