// A second click never lands on what the first one brought under the pointer. On a button that stays, it counts.
import { tick } from 'svelte'

const CONTROLS = 'button, a, input, select, textarea, summary, label'
/** How long a second click waits for the first one's answer. Past that, the GM is no longer expecting it. */
const PATIENCE_MS = 500
/** What the browser itself does about a click is reported within this. */
const REPORTED_MS = 250
/** How far a hand may drift between the two clicks. */
const DRIFT_PX = 4

interface Aim {
  control: Element
  meaning: string
}

let firstClick: Aim | undefined
/** Where the first click was. */
let firstPress: MouseEvent | undefined
let firstKey: Aim | undefined
let lastDropped = -Infinity
/** What was asked since the first click, and may yet take its button away. */
const unanswered = new Set<Promise<unknown>>()

function controlAt(target: EventTarget | null): Element | undefined {
  if (!(target instanceof Element)) return undefined
  const control = target.closest(CONTROLS) ?? target
  return (control instanceof HTMLLabelElement && control.control) || control
}

const nameOf = (control: Element) => control.getAttribute('aria-label') ?? control.textContent
const kindOf = (control: Element) => nameOf(control).replace(/\d+/g, '')

/**
 * Lists reuse their elements, so the same button may come to stand for the next row. Then its name differs, or the
 * number of buttons like it, or the `data-subject` around it, which is for rows that neither of those tells apart.
 */
function meaningOf(control: Element): string {
  if (!(control instanceof HTMLButtonElement)) return ''
  const kind = kindOf(control)
  const alike = [...document.querySelectorAll('button')].filter((other) => kindOf(other) === kind)
  return JSON.stringify([
    nameOf(control),
    alike.length,
    control.closest('[data-subject]')?.getAttribute('data-subject'),
  ])
}

function aimAt(target: EventTarget | null): Aim | undefined {
  const control = controlAt(target)
  return control && { control, meaning: meaningOf(control) }
}

function isStill(aim: Aim | undefined, target: EventTarget | null): boolean {
  // For a button that stays where it is, but would do harm twice.
  if (aim?.control.hasAttribute('data-once')) return false
  return !!aim && aim.control === controlAt(target) && aim.meaning === meaningOf(aim.control)
}

function drop(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

async function clickOnceAnswered(aim: Aim, { clientX, clientY, timeStamp }: MouseEvent): Promise<void> {
  const inTime = () => performance.now() - timeStamp < PATIENCE_MS
  // One answer may set off the request that redraws the list.
  while (unanswered.size > 0 && inTime()) {
    await Promise.allSettled(unanswered)
    await tick()
  }
  const stays = isStill(aim, document.elementFromPoint(clientX, clientY))
  if (inTime() && stays && aim.control instanceof HTMLElement) aim.control.click()
}

// `detail` is the system's own count of quick clicks in one place, so the GM's double-click speed is respected.
function onMouse(event: MouseEvent): void {
  if (event.detail === 1 && event.type === 'mousedown') {
    firstClick = aimAt(event.target)
    firstPress = event
    lastDropped = -Infinity
    unanswered.clear()
  }
  if (event.detail < 2 || !firstClick) return
  if (!isStill(firstClick, event.target)) {
    lastDropped = performance.now()
    return drop(event)
  }
  if (event.type !== 'click' || unanswered.size === 0 || !(firstClick.control instanceof HTMLButtonElement)) return
  drop(event)
  void clickOnceAnswered(firstClick, event)
}

/** A disabled control gets no mouse events, and so no count of clicks. A click on it still shuts an open form. */
function onRelease({ target, clientX, clientY }: PointerEvent): void {
  if (!firstPress || !controlAt(target)?.matches(':disabled')) return
  const drift = Math.hypot(clientX - firstPress.clientX, clientY - firstPress.clientY)
  if (drift <= DRIFT_PX) lastDropped = performance.now()
  firstPress = undefined
}

/** Enter that is held down repeats, and would press whatever gets the keyboard next. */
function onKey(event: KeyboardEvent): void {
  if (event.key !== 'Enter') return
  if (!event.repeat) firstKey = aimAt(event.target)
  else if (!isStill(firstKey, event.target)) drop(event)
}

export function guardRepeats(): void {
  for (const type of ['mousedown', 'click', 'dblclick'] as const) addEventListener(type, onMouse, true)
  addEventListener('pointerup', onRelease, true)
  addEventListener('keydown', onKey, true)
}

export const hasJustDroppedClick = (): boolean => performance.now() - lastDropped < REPORTED_MS

/** A second click waits for this answer, which may replace the button under it. */
export function holdingClicks<Answer>(answer: Promise<Answer>): Promise<Answer> {
  const forget = () => unanswered.delete(answer)
  unanswered.add(answer)
  answer.then(forget, forget)
  return answer
}
