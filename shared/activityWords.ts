// What a feature does, in plain words. No zod here, so the windows can import it.
import type {
  Activity,
  Alternative,
  Attack,
  Choice,
  Duration,
  Outcome,
  Reading,
  Requirement,
  Result,
  ResultOf,
  Routine,
  Save,
  Trait,
} from './activity'
import { ABILITY_NAMES, ROUND } from './basics'
import { groupBy } from './collections'
import type { Edition } from './editions'
import { changeText } from './homebrew/describe'
import { capital, durationText, fullSaveName, listed, plural, signed } from './words'

export const OUTCOME_NAMES: Record<Outcome, string> = {
  use: 'Always',
  hit: 'Hit',
  failure: 'Failure',
  failureBy5: 'Failure by 5',
  secondFailure: 'Second failure',
  success: 'Success',
}

export const TRIGGER_NAMES: Record<NonNullable<Activity['trigger']>, string> = {
  death: 'When it dies',
  turnStart: 'As its turn starts',
  turnEnd: 'As its turn ends',
  targetTurnStart: 'When a creature starts its turn nearby',
  struckInMelee: 'When it is hit in melee',
}

export const ALTERNATIVE_NAMES: Record<Alternative['when'], string> = {
  twoHanded: 'with two hands',
  ranged: 'at range',
  userBloodied: 'while it is bloodied',
  targetBloodied: 'if the target is bloodied',
  advantage: 'with advantage',
  ask: 'when you say so',
}

/** What the words need to know of the stat block. */
export interface Naming {
  edition: Edition
  nameOf(choice: Choice): string
}

type Piece = string | number | false | undefined
const joined = (pieces: Piece[], joint = ', ') => pieces.filter(Boolean).join(joint)
const rollText = ({ dice, damageType }: { dice: string; damageType?: string }) => `${dice} ${damageType ?? 'damage'}`
const timeText = (seconds: number) =>
  seconds < 10 * ROUND && seconds % ROUND === 0 ? plural(seconds / ROUND, 'round') : durationText(seconds)
const WHOSE = { target: 'the target’s', user: 'the monster’s' }
const UNITS: Record<number, string> = { 6: 'rounds', 60: 'minutes', 3600: 'hours', 86_400: 'days', 604_800: 'weeks' }

export function requirementText({ maxSize, types, notTypes, advantage, secondHit, ask }: Requirement): string {
  return joined(
    [
      maxSize && `${capital(maxSize)} or smaller`,
      types && listed(types, 'or'),
      notTypes && `not ${listed(notTypes, 'or')}`,
      advantage && 'the attack had advantage',
      secondHit && 'it is the second to hit the target',
      ask && `you say that ${ask}`,
    ],
    ' and ',
  )
}

const terms = (onlyIf: Requirement | undefined) => {
  const words = onlyIf && requirementText(onlyIf)
  return words && `(only if ${words})`
}

function lastingText({ seconds, rolled, until }: Duration): string {
  if (until) return `until the ${until.edge} of ${WHOSE[until.whose]} next turn`
  if (rolled) return `for ${rolled.dice} ${UNITS[rolled.unit] ?? `× ${durationText(rolled.unit)}`}`
  return seconds ? `for ${timeText(seconds)}` : ''
}

function conditionText(condition: ResultOf<'condition'>): string {
  const { name, lasts, repeatSave, onDamage, escapeDc, brings = [], changes = [], ongoing, immuneAfter } = condition
  const meanwhile = [
    ...brings,
    ...changes.map(changeText),
    ...(ongoing ? [`${rollText(ongoing)} at the ${ongoing.edge} of ${WHOSE[ongoing.whose]} turns`] : []),
  ]
  return joined([
    joined([name, lasts && lastingText(lasts)], ' '),
    escapeDc && `escape DC ${escapeDc}`,
    meanwhile.length > 0 && `with ${listed(meanwhile)}`,
    repeatSave && `saving again at the ${repeatSave} of its turn`,
    onDamage && { ends: 'ended by damage', save: 'saving again when damaged' }[onDamage],
    immuneAfter && `then immune for ${timeText(immuneAfter)}`,
  ])
}

function plainResultText(result: Result, { nameOf }: Naming): string {
  switch (result.kind) {
    case 'damage': {
      const usual = joined([rollText(result), ...(result.orTypes ?? [])], ' or ')
      const others = (result.instead ?? []).map((one) => `${rollText(one)} ${one.label ?? ALTERNATIVE_NAMES[one.when]}`)
      return joined([usual, result.nonlethal && '(nonlethal)', others.length > 0 && `(${others.join('; ')})`], ' ')
    }
    case 'heal': {
      const gain = result.temporary ? `gains ${result.dice} temporary hit points` : `regains ${result.dice} hit points`
      return result.whose === 'user' ? `the monster ${gain}` : gain
    }
    case 'condition':
      return conditionText(result)
    case 'cutMaximum':
      return joined([
        `hit point maximum cut by ${result.dice ?? joined(['the', result.damageType, 'damage taken'], ' ')}`,
        result.untilLongRest && 'until a long rest',
        result.lethal && 'deadly at 0',
        result.healsUser && 'healing the monster as much',
      ])
    case 'abilityDamage':
      return joined(
        [
          result.dice,
          ABILITY_NAMES[result.ability],
          result.drain ? 'drain' : 'damage',
          result.untilRest && 'until a rest',
        ],
        ' ',
      )
    case 'negativeLevels':
      return joined([plural(result.levels, 'negative level'), result.dc && `DC ${result.dc} to remove`])
    case 'exhaustion':
      return `${plural(result.levels, 'level')} of exhaustion`
    case 'immunity':
      return `immune to this for ${timeText(result.seconds)}`
    case 'exposure':
      return joined(['exposed to', result.level, result.hazard], ' ')
    case 'feature':
      return `its ${nameOf(result)}`
    case 'manual':
      return result.text
  }
}

export const resultText = (result: Result, naming: Naming): string =>
  joined([plainResultText(result, naming), terms(result.onlyIf)], ' ')

const MODES = { melee: 'Melee', ranged: 'Ranged', either: 'Melee or ranged' }

function attackText({
  bonus,
  iteratives = [],
  mode,
  spell,
  touch,
  reach,
  range,
  longRange,
  threat,
  multiplier,
  qualities = [],
}: Attack) {
  return joined([
    joined(
      [MODES[mode], spell && 'spell', touch && 'touch', 'attack', [bonus, ...iteratives].map(signed).join('/')],
      ' ',
    ),
    reach && `reach ${reach} ft`,
    range && `range ${joined([range, longRange], '/')} ft`,
    threat && `threatens on ${threat}–20`,
    multiplier && `critical ×${multiplier}`,
    ...qualities,
  ])
}

function saveText({ ability, dc, half, tags = [], onlyIf, againAfter }: Save, edition: Edition): string {
  return joined([
    joined(
      [`DC ${dc} ${fullSaveName(ability, edition)} save`, tags.length > 0 && `(${tags.join(', ')})`, terms(onlyIf)],
      ' ',
    ),
    half && 'half damage on a success',
    againAfter && `made again after ${timeText(againAfter)}`,
  ])
}

/** `manual` marks what is left to the GM. */
export interface ReadingLine {
  label: string
  text: string
  manual?: boolean
}

function activityLines({ name, trigger, attack, save, area, results }: Activity, naming: Naming): ReadingLine[] {
  const rolls = [
    trigger && TRIGGER_NAMES[trigger],
    attack && attackText(attack),
    area && joined([`${area.size}-ft ${area.shape}`, area.width && `${area.width} ft wide`]),
    save && saveText(save, naming.edition),
  ]
  const byOutcome = groupBy(results, ({ on }) => on)
  const outcomes = Object.entries(OUTCOME_NAMES).flatMap(([on, label]) => {
    const all = byOutcome.get(on as Outcome) ?? []
    const textOf = (manual: boolean) =>
      all.filter(({ kind }) => (kind === 'manual') === manual).map((one) => resultText(one, naming))
    return [
      { label, text: textOf(false).join('; ') },
      { label, text: textOf(true).join(' '), manual: true },
    ]
  })
  return [{ label: name ?? 'Use', text: joined(rolls, ' · ') }, ...outcomes].filter(({ text }) => text)
}

export function routineText(routine: Routine, { nameOf }: Naming): string {
  const steps = routine.map(({ times, choices, optional }) =>
    joined([times > 1 && `${times} ×`, listed(choices.map(nameOf), 'or'), optional && '(if you wish)'], ' '),
  )
  return steps.join(', then ')
}

export function traitText(trait: Trait): string {
  switch (trait.kind) {
    case 'changes':
      return trait.changes.map(changeText).join('; ')
    case 'packTactics':
      return 'advantage while an ally is beside the target'
    case 'legendaryResistance':
      return 'may spend a use to pass a save that it failed'
    case 'evasion':
      return joined([
        'no damage when a Dexterity save for half succeeds',
        trait.halfOnFailure && 'and half when it fails',
      ])
    case 'undeadFortitude':
      return `at 0 hit points, a Constitution save of DC ${trait.dc} + the damage leaves 1, except after ${listed([...trait.unless, 'a critical hit'], 'or')}`
    case 'regeneration':
      return joined([
        `regenerates ${trait.amount} each turn`,
        trait.stoppedBy.length > 0 && `stopped by ${listed(trait.stoppedBy, 'or')}`,
        trait.survivesAtZero && 'even at 0 hit points',
        trait.ask && 'if you say so',
      ])
    case 'fastHealing':
      return joined([`heals ${trait.amount} each turn`, trait.ask && 'if you say so'])
    case 'spellResistance':
      return `spell resistance ${trait.value}`
    case 'incorporeal':
      return 'incorporeal'
    case 'weaponQualities':
      return `its weapon attacks are ${listed(trait.qualities)}`
  }
}

export function readingLines({ activities, routines, traits, unread }: Reading, naming: Naming): ReadingLine[] {
  return [
    ...traits.map((trait) => ({ label: 'Always', text: traitText(trait) })),
    ...activities.flatMap((activity) => activityLines(activity, naming)),
    ...routines.map((routine, place) => ({ label: place === 0 ? 'Makes' : 'Or', text: routineText(routine, naming) })),
    ...(unread.length > 0 ? [{ label: 'Also', text: unread.join(' '), manual: true }] : []),
  ]
}
