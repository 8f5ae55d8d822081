import { app } from 'electron'
import type { Shell } from './shell'

/** Holds the exit until the work that is added has been done, and then `last`. */
export function finishBeforeQuit(logError: Shell['logError'], last: () => unknown): Shell['beforeQuit'] {
  const work: (() => unknown)[] = []
  let finishing = false

  async function finish() {
    if (finishing) return
    finishing = true
    for (const step of [...work, last]) {
      try {
        await step()
      } catch (error) {
        logError('Quitting', error)
      }
    }
    app.exit()
  }

  app.on('will-quit', (event) => {
    event.preventDefault()
    void finish()
  })
  // When Windows shuts down, only windows are told. After `session-end` nothing more runs, so it is asked to wait.
  app.on('browser-window-created', (_event, window) =>
    window.on('query-session-end', (event) => {
      event.preventDefault()
      app.quit()
    }),
  )
  return (step) => void work.push(step)
}
