import { DAY } from '../../../shared/basics'
import { YEAR } from '../../../shared/calendar'
import { sumBy } from '../../../shared/collections'
import { refuse } from '../../../shared/refusal'
import { meterText, plural } from '../../../shared/words'
import { idsOf, party } from '../../core/creatures/roster'
import { jumpCalendar } from '../../core/time/clock'
import { stage } from '../../core/creatures/creatureCommands'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import { Rule } from '../../core/engine/rule'
import { syncTimers } from '../../core/time/timers'

export const alignment = new Rule({
  id: 'alignment',
  name: 'Alignment meter',
  about: 'Three phases, and a verdict after each game session that decides how the last one turns out.',
})

export const REF = 'rule:alignment'

export const PHASES = {
  1: { name: 'Phase One', years: 2, about: 'Taking the surface back from mutated creatures' },
  2: { name: 'Phase Two', years: 30, about: 'A contagion that raises the dead' },
  3: { name: 'Phase Three', years: 120, about: 'New civilizations, and people with inhuman powers' },
}

const OUTCOMES = {
  good: 'A good civilization: the party plays supervillains',
  evil: 'An evil civilization: the party plays superheroes',
}

export const STEPS = { good: 1, neutral: 0, evil: -1 }

export type Phase = keyof typeof PHASES
type Civilization = keyof typeof OUTCOMES
export type Verdict = { session: number; verdict: keyof typeof STEPS; note: string }
export type Deed = { id: string; session: number; kind: 'good' | 'evil'; text: string }

interface Saga {
  phase: Phase
  /** The furthest phase so far: the calendar never goes back, nor jumps twice. */
  reached: Phase
  /** By game session, oldest first. */
  verdicts: Verdict[]
  limits: Partial<Record<Phase, string>>
  objectives?: Partial<Record<Phase, string>>
  deeds?: Deed[]
  /** The GM's pick, for a meter that locked at 0. */
  picked?: Civilization
}

export const saga = alignment.records<Saga>(() => ({ phase: 1, reached: 1, verdicts: [], limits: {} }))
const playersSee = alignment.switch('shown', 'Players see the alignment meter', false)

export function meterOf(world: World) {
  const { phase, verdicts, picked } = saga.of(world)
  const value = sumBy(verdicts, ({ verdict }) => STEPS[verdict])
  const locked = phase === 3
  const leaning = value > 0 ? 'good' : 'evil'
  const civilization = value === 0 ? picked : leaning
  const outcome = locked && civilization ? OUTCOMES[civilization] : undefined
  return { value, shown: playersSee(world), locked, outcome, phase: PHASES[phase], verdicts }
}

const judged = alignment.event<{ session: number; verdict: string; value: number; note?: string }>('verdict', {
  gm: ({ session, verdict, value, note }) =>
    `Game session ${session} ${verdict === 'none' ? 'has no verdict' : `was ${verdict}`}${note ? ` (${note})` : ''}: the meter is at ${meterText(value)}`,
  ref: REF,
})

alignment.command('alignment.verdict', (game, { verdict, note = '', session = game.state.session }) => {
  if (session > game.state.session) refuse(`This is game session ${game.state.session}: ${session} is yet to come.`)
  if (meterOf(game).locked) return game.notice('The meter locked when phase Three began, so no verdict moves it.')
  const others = readDraft(saga.of(game).verdicts).filter((one) => one.session !== session)
  const given = verdict === 'none' ? [] : [{ session, verdict, note: note.trim() }]
  saga.edit(game).verdicts = [...others, ...given].sort((a, b) => a.session - b.session)
  judged.emit(game, null, { session, verdict, value: meterOf(game).value, note: given[0]?.note })
})

const phaseText = ({ phase }: { phase: Phase }) =>
  `${PHASES[phase].name} began, ${plural(PHASES[phase].years, 'year')} after The End`

const phaseBegan = alignment.event<{ phase: Phase }>('phase', {
  gm: phaseText,
  players: phaseText,
  story: () => true,
  topic: 'The campaign',
  heading: true,
})

const decided = alignment.event<{ value: number; outcome: string }>('outcome', {
  gm: ({ value, outcome }) => `The meter locked at ${meterText(value)}. ${outcome}`,
  topic: 'The campaign',
  ref: REF,
})

function announceOutcome(game: Game): void {
  const { value, locked, outcome } = meterOf(game)
  if (outcome) decided.emit(game, null, { value, outcome })
  else if (locked) game.notice('The meter locked at 0, so the outcome is yours to pick, on the alignment meter.')
}

const retiredText = (_: null, { who }: { who: string }) => `${who} retired`
const retired = alignment.event('retired', { gm: retiredText, players: retiredText, topic: 'The campaign' })

/** They leave the table, and time stands still for them. */
function retire(game: Game, ids: string[]): void {
  for (const creature of game.creatures(ids)) {
    creature.absent = true
    syncTimers(game, creature)
    retired.emit(game, creature, null)
  }
  stage(game, ids, false)
}

const retirement = alignment.offer<Phase>('retire', {
  stands: (_, phase, world) => saga.of(world).phase === phase,
  run: (game, _, { choice, picked }) => (choice === 'retire' ? retire(game, picked) : undefined),
})

alignment.command('alignment.retire', (game, { creatures }) => retire(game, creatures))

alignment.command('alignment.phase', (game, { phase }) => {
  const { phase: before, reached } = saga.of(game)
  if (phase === before) return game.notice(`The campaign is already in ${PHASES[phase].name}.`)
  Object.assign(saga.edit(game), { phase, reached: Math.max(phase, reached), picked: undefined })
  if (phase < before) game.notice(`The calendar stays where it is${before === 3 ? ', and the meter unlocks' : ''}.`)
  const years = PHASES[phase].years - PHASES[reached].years
  // Years that were played through count toward the gap, so that a phase begins in its own year.
  const ahead = PHASES[phase].years - PHASES[1].years - Math.floor(game.state.clock / YEAR)
  if (years > 0 && ahead > 0) jumpCalendar(game, (ahead * YEAR) / DAY)
  phaseBegan.emit(game, null, { phase })
  announceOutcome(game)

  const heroes = party(game)
  if (years <= 0 || !heroes[0]) return
  const choices = [
    { id: 'retire', label: 'Retire them' },
    { id: 'stay', label: 'They go on' },
  ]
  const text = `${years} years have passed. Who retires?`
  retirement.ask(
    game,
    game.creature(heroes[0].id),
    { why: PHASES[phase].name, text, choices, picked: idsOf(heroes) },
    phase,
  )
})

alignment.command('alignment.outcome', (game, { civilization }) => {
  const { locked, value } = meterOf(game)
  if (!locked) refuse('The outcome is decided when phase Three begins.')
  if (value !== 0) refuse(`The meter locked at ${meterText(value)}, and that decides the outcome.`)
  saga.edit(game).picked = civilization
  announceOutcome(game)
})

alignment.command('alignment.limits', (game, { phase, text = '' }) => {
  saga.edit(game).limits[phase] = text.trim()
})

alignment.command('alignment.objective', (game, { phase, text = '' }) => {
  saga.edit(game).objectives = { ...saga.of(game).objectives, [phase]: text }
})

export function objectiveOf(world: World): string | undefined {
  const { phase, objectives } = saga.of(world)
  return objectives?.[phase] || undefined
}
