// What is typed goes to the main process at each key, and is kept there until it is saved.
import { onDestroy, untrack } from 'svelte'
import type { Command } from '../../../shared/commands'
import type { InputOf } from '../../../shared/requests'
import { ask, attempt, listen } from './ipc.svelte'
import { navigation } from './navigation.svelte'
import { view } from './view.svelte'

/** The unsaved forms of one owner, by subject. */
export class FormDrafts {
  private readonly kept: Record<string, string> = {}

  constructor(
    readonly owner = '',
    forms: Record<string, unknown> = {},
  ) {
    for (const [subject, value] of Object.entries(forms)) this.kept[subject] = JSON.stringify(value)
  }

  /** A copy of what was kept. */
  read<Value>(subject: string): Value | undefined {
    const json = this.kept[subject]
    return json === undefined ? undefined : (JSON.parse(json) as Value)
  }

  /** Undefined drops it. In an effect, it follows every change within the value. */
  keep(subject: string, value: unknown): void {
    const json: string | undefined = JSON.stringify(value)
    if (json === this.kept[subject]) return
    if (json === undefined) delete this.kept[subject]
    else this.kept[subject] = json
    void ask('drafts.keep', { owner: this.owner, subject, value: JSON.parse(json ?? 'null') })
  }

  /** Takes over a draft that version 0.1.0 left in localStorage. */
  adopt(subject: string, key: string): void {
    const old = localStorage.getItem(key)
    if (old === null) return
    this.keep(subject, this.read(subject) ?? JSON.parse(old) ?? undefined)
    localStorage.removeItem(key)
  }
}

export async function openDrafts(of: InputOf<'drafts.open'>['of']): Promise<FormDrafts> {
  const reply = await attempt('drafts.open', { of })
  return reply.ok ? new FormDrafts(reply.value.owner, reply.value.forms) : new FormDrafts()
}

class Drafts {
  /** The open campaign's. Screens start afresh when it is another, so each may hold on to it. */
  campaign = $state.raw(new FormDrafts())
  /** The `view.opened` that `campaign` was read for. Play starts before its drafts have come. */
  readFor = $state(0)
  /** Goes up as the GM types, for a view that shows edits before they are saved. */
  typed = $state(0)
}
export const drafts = new Drafts()

/** Call it once, while the window starts. */
export function followDrafts(): void {
  $effect(() => listen('drafts', () => drafts.typed++))
  $effect.pre(() => {
    if (view.opened === 0) return
    // An id means something else in another campaign.
    if (untrack(() => navigation.screen) !== 'campaigns') navigation.subject = undefined
    const readFor = view.opened
    void openDrafts('campaign').then((campaign) => Object.assign(drafts, { campaign, readFor }))
  })
}

/** A form that waits for its button. Its values come back until `clear`. Call it while a component starts. */
export function useDraft<Value>(subject: string, start: Value) {
  const forms = untrack(() => drafts.campaign)
  const untouched = JSON.stringify(start)
  const draft = $state({
    value: forms.read<Value>(subject) ?? start,
    clear() {
      // Not left to the effect, since the form may be closing.
      forms.keep(subject, undefined)
      draft.value = JSON.parse(untouched) as Value
    },
  })
  $effect(() => forms.keep(subject, JSON.stringify(draft.value) === untouched ? undefined : draft.value))
  return draft
}

/**
 * A field or form that saves itself. All its typing becomes one step to undo: at `finish`, when the component goes,
 * or before any other step. Call it while a component starts.
 */
export function useEdit(subject: string) {
  const { owner } = untrack(() => drafts.campaign)
  let begun = false

  async function finish(): Promise<void> {
    if (!begun) return
    begun = false
    await ask('drafts.finish', { owner, subject })
  }
  onDestroy(finish)

  return {
    /** The commands that would save all of it as it now stands. None takes the typing back. */
    set(...commands: Command[]): void {
      begun = true
      // While a value is out of range, the last good commands stand.
      void attempt('drafts.edit', { owner, subject, commands })
    },
    finish,
  }
}
