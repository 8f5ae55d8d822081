// Each chart as a drawing, and as a row of blocks for the formats that are only text.
import type { Course } from '../../../../shared/views/summary'
import { meterText } from '../../../../shared/words'

const BLOCKS = '▁▂▃▄▅▆▇█'
const SAMPLES = 12
const MOST_LABELS = 12

type Rounds = [first: number, last: number]
type Points = { session: number; value: number }[]

const fixed = (value: number): number => Math.round(value * 10) / 10
const blockFor = (share: number): string => BLOCKS.charAt(Math.ceil(Math.max(0, Math.min(1, share)) * 7))

/** "38 → 0 → 12": the start, a low that it came back from, and the end. */
export function courseText(course: Course): string {
  const all = course.map(({ hp }) => hp)
  const [first = 0, last = 0, low] = [all[0], all.at(-1), all.reduce((a, b) => Math.min(a, b))]
  const ends = first === last ? [first] : [first, last]
  const stops = low < Math.min(first, last) ? [first, low, last] : ends
  return stops.join(' → ').replaceAll('-', '−')
}

/** Each block is the lowest of its stretch, so that no fall is missed. */
export function courseBlocks(course: Course, most: number, [first, last]: Rounds): string {
  const stretch = (last - first + 1) / SAMPLES
  return Array.from({ length: SAMPLES }, (_, index) => {
    const from = index * stretch
    const before = course.findLast(({ at }) => at <= from) ?? course[0]
    const within = course.filter(({ at }) => at > from && at <= from + stretch)
    const lowest = within.reduce((low, { hp }) => Math.min(low, hp), within[0]?.hp ?? before?.hp ?? 0)
    return blockFor(lowest / most)
  }).join('')
}

/** The rounds that get a number and a line, each with where it starts in per cent. */
export function roundMarks([first, last]: Rounds): { round: number; left: number }[] {
  const count = last - first + 1
  const step = Math.ceil(count / MOST_LABELS)
  return Array.from({ length: Math.ceil(count / step) }, (_, index) => ({
    round: first + index * step,
    left: fixed((100 * index * step) / count),
  }))
}

export function courseSvg(course: Course, most: number, rounds: Rounds): string {
  const x = (at: number) => fixed((100 * at) / (rounds[1] - rounds[0] + 1))
  const y = (hp: number) => fixed(30 - (28 * Math.max(0, hp)) / most)
  const start = x(course[0]?.at ?? 0)
  const line = `${course.map(({ at, hp }, index) => (index ? `H${x(at)}V${y(hp)}` : `M${start} ${y(hp)}`)).join('')}H100`
  const down = course.flatMap(({ at, hp }, index) => {
    const next = course[index + 1]
    return hp > 0 ? [] : `M${x(at)} 30H${next ? x(next.at) : 100}`
  })
  const grid = roundMarks(rounds).map(({ left }) => `M${left} 0V31`)
  return (
    `<svg class="course" viewBox="0 0 100 32" preserveAspectRatio="none" role="img" aria-label="Hit points: ${courseText(course)}">` +
    `<path class="grid" d="${grid.join('')}M100 0V31"/><path class="area" d="${line}V30H${start}Z"/>` +
    `<path class="trace" d="${line}"/><path class="down" d="${down.join('')}"/></svg>`
  )
}

const reachOf = (points: Points): number => Math.max(2, ...points.map(({ value }) => Math.abs(value)))

export function meterBlocks(points: Points): string {
  const reach = reachOf(points)
  return points.map(({ value }) => blockFor((value + reach) / (2 * reach))).join('')
}

export function meterSvg(points: Points): string {
  const reach = reachOf(points)
  const x = (index: number) => fixed(50 + (560 * (index + 1)) / points.length)
  const y = (value: number) => fixed(66 - (52 * value) / reach)
  const step = Math.ceil(points.length / MOST_LABELS)
  const marks = points.map(({ session, value }, index) =>
    (points.length - 1 - index) % step
      ? ''
      : `<circle cx="${x(index)}" cy="${y(value)}" r="3.5"/><text x="${x(index)}" y="142" text-anchor="middle">${session}</text>`,
  )
  const now = points.at(-1)?.value ?? 0
  return (
    `<svg class="meter" viewBox="0 0 660 148" role="img" aria-label="The meter by game session, now ${meterText(now)}">` +
    `<path class="good" d="M50 8H620V66H50Z"/><path class="evil" d="M50 66H620V124H50Z"/><path class="grid" d="M50 66H620"/>` +
    `<text x="0" y="41">Good</text><text x="0" y="99">Evil</text><text x="0" y="142">Session</text>` +
    `<path class="trace" d="M50 66${points.map(({ value }, index) => `L${x(index)} ${y(value)}`).join('')}"/>${marks.join('')}` +
    `<text class="now" x="626" y="${y(now) + 6}">${meterText(now)}</text></svg>`
  )
}
