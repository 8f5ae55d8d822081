const FIRST = ['[data-autofocus]', 'input:enabled, select:enabled, textarea:enabled', 'button:enabled']

/** Gives the keyboard to the first field of a form that has just opened, or else to its first button. */
export function focusFirst(box: HTMLElement): void {
  const first = FIRST.map((selector) => box.querySelector<HTMLElement>(selector)).find(Boolean) ?? box
  first.focus()
  if (first instanceof HTMLInputElement) first.select()
}
