import type { Tone } from '../../shared/views/panel'

export interface Toast {
  text: string
  tone?: Tone
  action?: { label: string; run: () => unknown }
}

const MOST = 3
const SECONDS = { brief: 4, long: 9 }

class Toasts {
  shown = $state.raw<Toast[]>([])
}
export const toasts = new Toasts()

export function dismiss(gone: Toast): void {
  toasts.shown = toasts.shown.filter((other) => other !== gone)
}

export function toast(text: string, options: Omit<Toast, 'text'> = {}): void {
  const added = { text, ...options }
  toasts.shown = [...toasts.shown.filter((other) => other.text !== text), added].slice(-MOST)
  setTimeout(() => dismiss(added), 1000 * (options.tone || options.action ? SECONDS.long : SECONDS.brief))
}
