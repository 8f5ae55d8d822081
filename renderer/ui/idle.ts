/** Time for the frame to be drawn, on a machine with few cores. */
const AFTER_FRAME_MS = 50

/** Does the work once the next frame is on screen. Returns what calls it off. */
export function whenIdle(work: () => unknown): () => void {
  let timer: number | undefined
  const frame = requestAnimationFrame(() => (timer = window.setTimeout(work, AFTER_FRAME_MS)))
  return () => {
    cancelAnimationFrame(frame)
    clearTimeout(timer)
  }
}
