import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import { setImmediate as breathe } from 'node:timers/promises'
import type { Result } from '../../shared/requests'
import type { InstantAnswer } from '../../shared/requests/instant'
import type { Outbox } from './outbox'
import type { Shell } from './shell'
import { addressOf } from './protocol'

type Sent = IpcMainEvent | IpcMainInvokeEvent

export type Ask = (name: unknown, input: unknown) => Promise<Result<unknown>>

function fromGmPage(shell: Shell, { senderFrame }: Sent): boolean {
  const page = shell.gmWindow?.webContents.mainFrame
  return page !== undefined && senderFrame === page && page.url.startsWith(addressOf('gm'))
}

/**
 * The only way in from a window. The first request opens the campaign, and all wait for that. Opening any sooner
 * would keep this thread from serving the page.
 */
export function answerRequests(shell: Shell, outbox: Outbox, open: () => Promise<Ask>): Promise<unknown> {
  let begin: () => void
  const opening = new Promise<void>((resolve) => (begin = resolve)).then(open)

  async function answer(event: Sent, name: unknown, input: unknown): Promise<Result<unknown>> {
    if (!fromGmPage(shell, event)) return { ok: false, error: 'Only the GM window may ask that.' }
    begin()
    return (await opening)(name, input)
  }

  ipcMain.handle('ask', answer)
  const slow = new Map<number, Promise<Result<unknown>>>()
  let tickets = 0
  ipcMain.handle('answerLater', (event, ticket: number) => {
    if (!fromGmPage(shell, event)) return undefined
    const result = slow.get(ticket)
    slow.delete(ticket)
    return result
  })

  /** The window does not wait for a request that is queued, or reads the disk. */
  async function answerNow(event: Sent, name: unknown, input: unknown) {
    const answering = answer(event, name, input)
    await opening
    const result = await Promise.race([answering, breathe()])
    if (result) return { result }
    slow.set(++tickets, answering)
    return { later: tickets }
  }

  // With no name, the window only takes its updates.
  ipcMain.on('askNow', async (event, name: unknown, input: unknown) => {
    const trusted = fromGmPage(shell, event)
    outbox.awaited ||= trusted
    const answered = name === undefined ? {} : await answerNow(event, name, input)
    event.returnValue = { ...answered, views: trusted ? outbox.take() : [] } satisfies InstantAnswer<unknown>
  })
  return opening
}
