import { getContext, onMount, setContext } from 'svelte'

const KEY = Symbol('open forms')

/** Has the forms that open inside the calling component add themselves to `count`. */
export const countForms = (forms: { count: number }): void => void setContext(KEY, forms)

export function countAsOpen(): void {
  const forms = getContext<{ count: number } | undefined>(KEY)
  if (!forms) return
  onMount(() => {
    forms.count++
    // An effect's teardown would read the count as it was before the change.
    return () => queueMicrotask(() => forms.count--)
  })
}
