// The stat block that is being edited. It outlives the screen and the window, so no typing is lost.
import { blankStatBlock } from '../../../shared/blank'
import { isSameJson } from '../../../shared/collections'
import type { StatBlock } from '../../../shared/statblock'
import { attempt, toast, view } from '../kit'
import { FormDrafts, openDrafts } from '../kit/drafts.svelte'
import { offerUndo } from './library.svelte'

const SUBJECT = 'stat block'
/** No monster has this id, so saving makes a new one. */
const NEW = 'new'

interface Draft {
  title: string
  start: StatBlock
  block: StatBlock
}

class Editing {
  draft = $state.raw<Draft>()
  private forms = new FormDrafts()

  constructor() {
    void openDrafts('library').then((forms) => {
      this.forms = forms
      forms.adopt(SUBJECT, 'bestiary draft')
      this.draft = forms.read(SUBJECT)
    })
  }

  private set(draft: Draft | undefined): void {
    this.draft = draft
    this.forms.keep(SUBJECT, draft)
  }

  private begin(title: string, block: StatBlock): void {
    this.set({ title, start: block, block })
  }

  create(name = ''): void {
    this.begin('New monster', {
      ...blankStatBlock(NEW, name),
      edition: view.setup.edition,
      source: 'Homebrew',
      cr: 1,
      hp: 10,
    })
  }

  edit(block: StatBlock): void {
    this.begin(`Edit ${block.name}`, block)
  }

  duplicate(block: StatBlock): void {
    this.begin(`Copy of ${block.name}`, { ...block, id: NEW, name: `${block.name} (copy)`, source: 'Homebrew' })
  }

  remember = (block: StatBlock): void => {
    if (this.draft) this.set({ ...this.draft, block })
  }

  cancel = (): void => {
    const { draft } = this
    this.set(undefined)
    if (!isSameJson(draft?.block, draft?.start))
      toast('Your changes are dropped.', { action: { label: 'Go on editing', run: () => this.set(draft) } })
  }

  /** Gives the error, or else calls `saved` with the monster's id. */
  async save(block: StatBlock, saved: (id: string) => void): Promise<string> {
    const result = await attempt('bestiary.save', { block })
    if (!result.ok) return result.error
    saved(result.value.id)
    this.set(undefined)
    offerUndo(`${result.value.name} is saved.`, result.value.ticket)
    return ''
  }
}

export const editing = new Editing()
