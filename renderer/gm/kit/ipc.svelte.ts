import type { Command } from '../../../shared/commands'
import type { GmBridge, InputOf, ReplyOf, RequestName, Result } from '../../../shared/requests'
import type { Outcome } from '../../../shared/views/gm'
import { holdingClicks } from '../../ui/repeats'
import { toast } from '../../ui/toasting.svelte'

const bridge = (window as unknown as { leadscreen: GmBridge }).leadscreen

// What a listener returns would be copied back over the bridge, and a state proxy cannot be.
export const listen: GmBridge['listen'] = (name, listener) => bridge.listen(name, (news) => void listener(news))

/** For a caller that shows the error itself, beside its field. */
export function attempt<Name extends RequestName>(name: Name, input: InputOf<Name>): Promise<Result<ReplyOf<Name>>> {
  // A state proxy cannot cross to the main process.
  return holdingClicks(bridge.ask(name, $state.snapshot(input as unknown) as InputOf<Name>))
}

/** An error becomes a toast, and the reply is then undefined. */
export async function ask<Name extends RequestName>(
  name: Name,
  input: InputOf<Name>,
): Promise<ReplyOf<Name> | undefined> {
  const result = await attempt(name, input)
  if (result.ok) return result.value
  toast(result.error, { tone: 'bad' })
  return undefined
}

export function showNotices(outcome: Outcome | undefined): void {
  for (const notice of outcome?.notices ?? []) toast(notice, { tone: 'warn' })
}

/** The commands are one step to undo. */
export async function run(...commands: Command[]): Promise<Outcome | undefined> {
  const outcome = await ask('play.run', { commands })
  showNotices(outcome)
  return outcome
}

/** As `run`, for a form: gives the error to show beside it, or an empty string. */
export async function submit(...commands: Command[]): Promise<string> {
  const result = await attempt('play.run', { commands })
  if (!result.ok) return result.error
  showNotices(result.value)
  return ''
}

/** Asks again whenever `input` changes, and keeps only the newest answer. Call it while a component starts. */
export function watch<Name extends RequestName>(name: Name, input: () => InputOf<Name> | undefined) {
  let result = $state.raw<Result<ReplyOf<Name>>>()
  $effect(() => {
    const asked = input()
    let current = true
    if (asked) void attempt(name, asked).then((answer) => current && (result = answer))
    else result = undefined
    return () => (current = false)
  })
  return {
    get value() {
      return result?.ok ? result.value : undefined
    },
    get error() {
      return result?.ok === false ? result.error : undefined
    },
  }
}
