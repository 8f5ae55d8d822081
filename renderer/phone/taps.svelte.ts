// A second tap never lands on what the first one brought under the thumb. Phones count no clicks, so this goes by time.
const DOUBLE_TAP_MS = 450

let timer: ReturnType<typeof setTimeout> | undefined
export const taps = $state({ held: false })

export function holdTaps(): void {
  taps.held = true
  clearTimeout(timer)
  timer = setTimeout(() => (taps.held = false), DOUBLE_TAP_MS)
}
