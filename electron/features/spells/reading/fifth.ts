// A 5e spell's text, put into a stat block's wording with the caster's numbers, so that the one reader reads both.
import type { Activity, Result } from '../../../../shared/activity'
import { ABILITY_NAMES, ROUND } from '../../../../shared/basics'
import { capital, plusMinus } from '../../../../shared/words'
import type { Spell } from '../../../core/engine/game'
import { readActivities } from '../../statblocks/reading'
import { areaIn } from '../../statblocks/reading/area'
import { sentencesIn } from '../../statblocks/reading/cursor'
import { does, healing, manual, onOutcome, tempHp } from '../catalog/parts'
import type { Casting, Plan } from '../plan'
import { scaled } from './scaling'

const ABILITY = Object.values(ABILITY_NAMES).join('|')
const DICE = String.raw`\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,3})?`
const HIGHER =
  /At Higher Levels|Using a Higher-Level Spell Slot|Cantrip Upgrade|Th(?:is|e) spell['’]s damage increases/i
const ATTACK = /\bmake (?:a|one) (melee|ranged) spell attack/i
const SAVE = new RegExp(String.raw`\b(?:must (?:each )?(make|succeed on)|(makes)) an? (${ABILITY}) saving throw`, 'i')
/** The roll is for some later moment. */
const LATER =
  /^(?:when(?!\b.{0,30}\b(?:appears?|you cast))|whenever|if|the first time|until|at the|while|as a|on each|for the duration|in addition|once)\b|\b(?:enters?|ends its turn|starts its turn|moves (?:into|to|within|through)|at the start of its turn|attempts? to|tries to)\b/i
const TAKES = String.raw`(?:it|(?:a|the|each) (?:creature|target)) takes ([^.]{1,90}? damage)`
const OR_HALF = ',? or half as much(?: damage)? on a success(?:ful (?:one|save))?$'
const FOR_HALF = [`^${TAKES} on a failed save${OR_HALF}`, `^On a failed save, ${TAKES}${OR_HALF}`].map(
  (source) => new RegExp(source, 'i'),
)
/** What comes after it is one of several things that the spell can do, or comes at its end. */
const BRANCHES = /\b(?:the following|options?|roll (?:a |1)d\d+|alternatively)\b|^when the spell ends/i
const HALF_ON_SUCCESS = /\bhalf\b.*\bsuccess|\bsuccess.*\bhalf\b/i
const ROLL_WITHIN = 7
const REPEATS = /\b(?:enters?|ends its turn|starts its turn|again|repeat (?:the|this) attack)\b/i
const HEALS = new RegExp(
  String.raw`^(?!if|when).*\b(?:regains?|regain) (?:a number of )?(?:hit points equal to (${DICE})|(${DICE}|\d{1,3}) hit points)$`,
  'i',
)
const WARDS = new RegExp(String.raw`^(?!if|when).*\bgains? (${DICE}|\d{1,3}) temporary hit points$`, 'i')
const SPARES = /^Th(?:is|e) spell has no effect on (undead|constructs)(?: or (undead|constructs))?$/i
/** Anything else only tells how it looks, or what it does to things. */
const MATTERS =
  /\b(?:creatures?|targets?|it (?:takes|is|has|can)|you (?:can|gain|regain)|save|saving throw|hit points)\b|\dd\d/i
const LONGEST_TEXT = 6000

function withNumbers(text: string, { modifier, seconds }: Casting): string {
  const lasting = seconds ? `for ${Math.max(1, Math.round(seconds / ROUND))} rounds` : '$&'
  return text
    .replace(/ (?:\+|plus) your spellcasting ability modifier/gi, plusMinus(modifier))
    .replace(new RegExp(String.raw`(\w+) damage equal to (${DICE})`, 'gi'), '$2 $1 damage')
    .replace(/\bfor the (?:spell['’]s )?duration(?: of the spell)?|\buntil the spell ends(?!,)/g, lasting)
    .replace(/\byour next turn/gi, 'the caster’s next turn')
}

function asFeature([first = '', ...rest]: string[], { dc, attack }: Casting): string {
  const [, mode] = ATTACK.exec(first) ?? []
  const later = rest.map((sentence) => sentence.replace(SAVE, `must $1 a DC ${dc} $3 saving throw`))
  if (mode) {
    const hit = later.join('. ').replace(/^On a hit, (?:the target|it) takes /i, '')
    return `${capital(mode)} Spell Attack: ${plusMinus(attack)} to hit, one target. Hit: ${hit}.`
  }
  const found = SAVE.exec(first)
  const end = first.slice((found?.index ?? 0) + (found?.[0].length ?? 0))
  const save = `The target must ${found?.[1] ?? 'make'} a DC ${dc} ${capital(found?.[3] ?? '')} saving throw`
  const [next = '', ...others] = rest
  const dealt = end ? undefined : FOR_HALF.map((wording) => wording.exec(next)?.[1]).find(Boolean)
  const halved = `${save}, taking ${dealt} on a failed save, or half as much damage on a successful one`
  return `${(dealt ? [halved, ...others] : [save + end, ...rest]).join('. ')}.`
}

const leftToGm = (sentences: string[]): Result[] => (sentences.length > 0 ? [manual(`${sentences.join('. ')}.`)] : [])

function withoutRoll(sentences: string[], casting: Casting): Plan {
  for (const sentence of sentences) {
    const [, stated, dice = stated] = HEALS.exec(sentence) ?? []
    const [, temporary] = WARDS.exec(sentence) ?? []
    const result = (dice && healing(dice.replaceAll(' ', ''))) || (temporary && tempHp(temporary.replaceAll(' ', '')))
    if (!result || LATER.test(sentence) || /each of/.test(sentence)) continue
    const others = sentences.slice(sentences.indexOf(sentence) + 1).filter((one) => MATTERS.test(one))
    return { ...does(result, ...leftToGm(others)), self: true }
  }
  const said = sentences.filter((one) => MATTERS.test(one))
  // Its text is a click away, and only an effect on someone needs seeing to.
  const hasNumbers = said.some((one) => /\dd\d|hit points|saving throw|\bAC\b/i.test(one))
  return does(...leftToGm(hasNumbers || casting.seconds === undefined ? said.slice(0, 4) : []))
}

/** What follows a sentence that was not understood may hang on it. */
function readsPastDoubt({ results }: Activity = { results: [] }): boolean {
  const doubt = results.findIndex(({ kind, on }) => kind === 'manual' && on === 'use')
  return doubt >= 0 && results.slice(doubt).some(({ kind }) => kind !== 'manual')
}

function withRoll(sentences: string[], place: number, casting: Casting): Plan {
  const [roll = '', ...after] = sentences.slice(place)
  const before = sentences.slice(0, place)
  const rest = after.filter((one) => MATTERS.test(one))
  // A further roll, or a branch, begins something that the first roll does not bring.
  const isApart = (one: string) =>
    BRANCHES.test(one) || ATTACK.test(one) || (SAVE.test(one) && !/end of each/.test(one))
  const apart = rest.splice([...rest, ''].findIndex((one) => !one || isApart(one) || BRANCHES.test(roll)))
  const waits = LATER.test(roll) || place > ROLL_WITHIN || before.some((one) => BRANCHES.test(one))
  const lasts = casting.seconds !== undefined
  const isForHalf = [roll, ...rest].some((one) => HALF_ON_SUCCESS.test(one))
  const readSoFar = () => readActivities(asFeature([roll, ...rest], casting), casting.name)
  while (rest.length > 0 && readsPastDoubt(readSoFar()[0])) apart.unshift(...rest.splice(-1))
  const [read, second] = readSoFar()
  if (read?.save && !waits && BRANCHES.test(roll))
    return { activity: { save: read.save, results: onOutcome('failure', leftToGm([roll, ...apart])) } }
  if (!read || second || (waits && !lasts))
    return does(...leftToGm([roll, ...after].filter((one) => MATTERS.test(one))))
  const unread = before.filter((one) => /\dd\d|hit points/i.test(one))
  const activity: Activity = {
    ...read,
    save: read.save && { ...read.save, half: isForHalf && read.results.some(({ kind }) => kind === 'damage') },
    targets: undefined,
    area: areaIn([...before, roll].join('. ')),
    results: [...leftToGm(unread), ...read.results, ...leftToGm(apart)],
  }
  return { activity, waits, again: lasts && (waits || REPEATS.test(after.join(' '))) }
}

export function readFifth({ text }: Spell, casting: Casting): Plan {
  if (text.length > LONGEST_TEXT) return does(manual('Its text is too long to read. Apply it by hand.'))
  const cut = HIGHER.exec(text)?.index ?? text.length
  const all = sentencesIn(withNumbers(text.slice(0, cut), casting)).map((sentence) => sentence.text)
  const except = all.flatMap((one) => SPARES.exec(one)?.slice(1).filter(Boolean) ?? [])
  const sentences = all.filter((one) => !SPARES.test(one))
  const place = sentences.findIndex((one) => ATTACK.test(one) || SAVE.test(one))
  const plan = place < 0 ? withoutRoll(sentences, casting) : withRoll(sentences, place, casting)
  return {
    ...plan,
    activity: scaled(plan.activity, text.slice(cut), casting.steps),
    except: except.map((type) => type.toLowerCase().replace(/s$/, '')),
  }
}
