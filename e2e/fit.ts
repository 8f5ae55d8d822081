// Whether a screen's controls can all be seen and pressed.
import type { Page } from '@playwright/test'

/** 1366 × 768 at 150%. */
export const ZOOMED_LAPTOP = { width: 911, height: 512 }

/** The controls that are cut off at a side, lie over one another, or show nothing. */
export const misfits = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const SLACK = 2
    const nameOf = (control: Element) => (control.ariaLabel ?? control.textContent).trim()
    // A map is meant to run past its edges.
    const controls = [...document.querySelectorAll('button, input, select, textarea')].filter(
      (control) => control.checkVisibility() && !control.closest('[role=application]'),
    )

    function isCutOff(control: Element) {
      const { left, right } = control.getBoundingClientRect()
      for (let box = control.parentElement; box; box = box.parentElement) {
        const { overflowX, contain } = getComputedStyle(box)
        const edges = box.getBoundingClientRect()
        const clips = overflowX !== 'visible' || contain === 'strict'
        if (clips && (left < edges.left - SLACK || right > edges.right + SLACK)) return true
      }
      return false
    }

    function isCovered(control: Element) {
      const { left, right, top, height } = control.getBoundingClientRect()
      const [atLeft, atRight] = [left + 2 * SLACK, right - 2 * SLACK].map((x) =>
        document.elementsFromPoint(x, top + height / 2).filter((found) => controls.includes(found)),
      )
      return [atLeft, atRight].some((stack) => stack?.includes(control) && stack[0] !== control)
    }

    const isBlank = (control: Element) => getComputedStyle(control).fontSize === '0px'

    return Object.entries({ 'cut off': isCutOff, covered: isCovered, blank: isBlank }).flatMap(([fault, has]) =>
      controls.filter(has).map((control) => `${fault}: ${nameOf(control)}`),
    )
  })
