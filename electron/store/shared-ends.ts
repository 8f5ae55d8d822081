/** How many characters two texts share at their start, and then at their end. What lies between is the edit. */
export function sharedEnds(old: string, next: string): { head: number; tail: number } {
  const shorter = Math.min(old.length, next.length)
  let [head, tail] = [0, 0]
  while (head < shorter && old[head] === next[head]) head++
  while (head + tail < shorter && old.at(-1 - tail) === next.at(-1 - tail)) tail++
  return { head, tail }
}
