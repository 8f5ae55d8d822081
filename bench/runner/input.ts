// Times one real key press or click, from the event's own time stamp to the frame that shows its result.
import type { Locator, Page } from '@playwright/test'
import { setTimeout as sleep } from 'node:timers/promises'

export interface Timed {
  dom: number
  frame: number
}

type Armed = Window & { pressed?: number; shown?: Promise<Timed> }

/** What a CSS selector matches: its text, or that attribute. */
export interface Watched {
  watch: string
  attribute?: string
}

export async function timeInput(
  actIn: Page,
  shownIn: Page,
  watched: Watched,
  act: () => Promise<unknown>,
): Promise<Timed> {
  // tsx wraps named functions in a helper that the page does not have.
  await shownIn.evaluate('globalThis.__name = (named) => named; null')
  await actIn.evaluate(() => {
    const armed: Armed = window
    if (!('pressed' in armed))
      for (const type of ['keydown', 'pointerup'])
        addEventListener(
          type,
          ({ timeStamp }) => ((window as Armed).pressed = performance.timeOrigin + timeStamp),
          true,
        )
    armed.pressed = NaN
  })
  await shownIn.evaluate(({ watch, attribute }) => {
    const now = () => performance.timeOrigin + performance.now()
    const read = () =>
      Array.from(document.querySelectorAll(watch), (element) =>
        attribute ? element.getAttribute(attribute) : element.textContent,
      ).join('\n')
    const before = read()
    ;(window as Armed).shown = new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`The text of ${watch} did not change from "${before.slice(0, 500)}".`)),
        20_000,
      )
      const observer = new MutationObserver(() => {
        const dom = now()
        if (read() === before) return
        observer.disconnect()
        clearTimeout(timer)
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel()
          port1.onmessage = () => resolve({ dom, frame: now() })
          port2.postMessage(null)
        })
      })
      observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true })
    })
  }, watched)
  await act()
  const { dom, frame } = await shownIn.evaluate(() => (window as Armed).shown!)
  const pressed = await actIn.evaluate(() => (window as Armed).pressed!)
  return { dom: dom - pressed, frame: frame - pressed }
}

/** As a hand clicks: the pointer rests on the button, and holds it for a moment. The clock starts at the release. */
export const clicking = (button: (index: number) => Locator) => ({
  before: (index: number) => button(index).hover(),
  async act(index: number) {
    const { mouse } = button(index).page()
    await mouse.down()
    await sleep(100)
    await mouse.up()
  },
})
