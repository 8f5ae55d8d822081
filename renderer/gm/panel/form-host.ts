import { getContext, setContext } from 'svelte'
import type { Action } from '../../../shared/views/panel'

export interface OpenForm {
  action: Action
  /** What its button belongs to, such as one line of a list. */
  about: string
  anchor: HTMLElement
}
type FormHost = (form: OpenForm) => void

const KEY = Symbol('form host')

/** Has the buttons inside the calling component hand their forms to it, in place of opening a popover. */
export const hostForms = (host: FormHost): void => void setContext(KEY, host)
export const formHost = (): FormHost | undefined => getContext(KEY)
