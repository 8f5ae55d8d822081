// What a higher slot, or a cantrip's caster level, adds.
import type { Activity, Result } from '../../../../shared/activity'
import { damageTypeCalled } from '../../../../shared/basics'
import { diceOf, diceText } from '../../../core/rolls/dice'
import { manual } from '../catalog/parts'

const GROWS =
  /(?<what>[^.]{0,80}?\b(?:damage|healing))[^.]{0,40}? increases? by (?<count>\d{1,2})(?:d(?<sides>\d{1,3}))? (?:for (?:each|every) (?<two>two )?(?:spell )?slot|when you reach)/i
/** The GM names any number of targets as it is. */
const MORE_TARGETS = /\b(?:target|affect) (?:one|two|three|an) additional\b|\banother target for each/i

function grown(dice: string, more: number, sides: number | undefined): string | undefined {
  const { terms, flat } = diceOf(dice)
  if (sides === undefined) return diceText({ terms, flat: flat + more })
  const [first, ...others] = terms
  if (first?.sides !== sides) return undefined
  return diceText({ terms: [{ ...first, count: first.count + more, keep: first.keep + more }, ...others], flat })
}

/** `text` is the part about higher levels. What it says that is not understood is left to the GM. */
export function scaled(activity: Activity, text: string, steps: number): Activity {
  if (steps === 0 || !text.trim()) return activity
  const { what = '', count, sides, two } = GROWS.exec(text)?.groups ?? {}
  const more = Number(count) * (two ? Math.floor(steps / 2) : steps)
  const named = what.split(/\W+/).flatMap((word) => damageTypeCalled(word) ?? [])
  const kind = /healing$/i.test(what) ? 'heal' : 'damage'
  const growing = activity.results.filter((result) => count && result.kind === kind)
  // Where the caster chooses which of two grows, it is the first.
  const isNamed = (result: Result) => result.kind === 'damage' && named.some((type) => type === result.damageType)
  const chosen =
    named.length > 1 && !/\bor\b/.test(what) ? growing.filter(isNamed) : [growing.find(isNamed) ?? growing[0]]
  let isRead = MORE_TARGETS.test(text)
  const results = activity.results.map((result) => {
    if (!chosen.includes(result) || (result.kind !== 'damage' && result.kind !== 'heal')) return result
    const dice = grown(result.dice, more, sides ? Number(sides) : undefined)
    isRead ||= !!dice
    return dice ? { ...result, dice, average: undefined } : result
  })
  return { ...activity, results: isRead ? results : [...results, manual(text.replace(/[*_]/g, '').trim())] }
}
