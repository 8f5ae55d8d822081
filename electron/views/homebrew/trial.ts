// Trying a track on a sample creature, in a campaign of its own that is then thrown away.
import { ABILITIES, HOUR, modifierOf } from '../../../shared/basics'
import type { Command } from '../../../shared/commands'
import { changeText } from '../../../shared/homebrew/describe'
import { systemOf } from '../../../shared/homebrew/kinds'
import type { Track } from '../../../shared/homebrew/track'
import { refuse } from '../../../shared/refusal'
import type { Sample, Trial, TrialStep } from '../../../shared/requests/homebrew'
import { capital } from '../../../shared/words'
import type { DiceSource } from '../../core/rolls/dice'
import { play } from '../../core/engine/engine'
import type { Library, World } from '../../core/engine/game'
import { sheetOf } from '../../core/creatures/sheet'
import { newCampaign, type GameEvent, type Setup } from '../../core/engine/state'
import { rulebookOf } from '../../rules/registry'
import { neverStops } from '../../rules/tracks/clocks'
import { runningOf } from '../../rules/tracks/compile'
import { toneOf, type MeterReading } from '../../rules/tracks/meter'
import { resultsIn } from '../../rules/tracks/saving'

const NAME = 'Sample'
const PARTY = 4
const DAMAGE = 10
const LOG_LINES = 40

function commandFor(step: TrialStep, track: Track, creature: string): Command | undefined {
  const aim = { track: track.id, creatures: [creature] }
  if ('set' in step) return { type: 'track.set', ...aim, to: step.set }
  if ('wait' in step) return { type: 'skip.start', seconds: step.wait }
  const when = track.movers.find(({ name }) => name === step.mover)?.when
  if (when?.on === 'time') return { type: 'skip.start', seconds: when.every }
  if (when?.on === 'rest') return { type: 'rest', kind: when.kind ?? 'long' }
  return when && { type: 'track.press', ...aim, mover: step.mover, damage: DAMAGE }
}

function warningsOf(track: Track, { min, max, start, stages }: MeterReading, { book }: World): string[] {
  const toward = track.worse === 'high' ? 1 : -1
  const given = [
    ...track.stages.flatMap(({ changes }) => changes.flatMap((one) => (one.kind === 'condition' ? [one.name] : []))),
    ...resultsIn(track).flatMap((one) => (one.do === 'condition' ? [one.name] : [])),
  ]
  return [
    ...(max === min ? [`For this creature the meter cannot move: both its ends are ${min}.`] : []),
    ...stages.flatMap(({ stage, at }) => {
      if (toward * (at - (toward > 0 ? max : min)) > 0) return [`${stage.name} is at ${at}, beyond the meter’s end.`]
      return toward * (at - start) <= 0 ? [`It starts out ${stage.name}: the start is ${start}.`] : []
    }),
    ...[...new Set(given)]
      .filter((name) => !book.conditions.has(name.toLowerCase()))
      .map((name) => `“${name}” is not a known condition, so it is only a label.`),
    ...track.movers
      .filter((mover) => mover.when.on === 'time' && mover.when.every < HOUR / 6 && neverStops(mover))
      .map(({ name }) => `${name} comes round so often that a long skip will be refused. Give it an “Only if”.`),
  ]
}

export function tryTrack(
  track: Track,
  { level, scores }: Sample,
  steps: TrialStep[],
  { setup, dice, library }: { setup: Setup; dice: DiceSource; library: Library },
): Trial {
  let state = newCampaign('')
  state.setup = { ...setup, rolls: 'auto', systems: [], homebrew: {} }
  const log: string[] = []
  function run(command: Command) {
    const played = play(state, [command], { dice, library, rulebook: rulebookOf, events: () => [] })
    state = played.state
    const book = rulebookOf(state.setup)
    const worded = ({ rule, type, data, who }: GameEvent) =>
      book
        .rule(rule)
        ?.events.get(type)
        ?.gm(data, { who: state.creatures[who ?? '']?.name ?? '', by: undefined, name: () => NAME }) ?? []
    const lines = played.events.slice(-LOG_LINES).flatMap(worded)
    log.push(...(played.events.length > 0 ? lines : played.notices))
    return played.added
  }

  const hp = Math.max(1, 3 + level * (5 + modifierOf(scores.con)))
  const count = track.scope === 'party' ? PARTY : 1
  const stats = { level, hp, abilities: scores }
  const [id = ''] = run({ type: 'creature.create', kind: 'pc', name: NAME, count, stats })
  const look = () => {
    const world = { state, book: rulebookOf(state.setup) }
    const creature = state.creatures[id] ?? refuse('The sample is gone.')
    const sheet = sheetOf(creature, world)
    const numbers = [
      { label: 'Max HP', ...sheet.maxHp },
      { label: 'AC', ...sheet.ac },
      { label: 'Speed', ...sheet.speed },
      ...ABILITIES.map((ability) => ({ label: capital(ability), ...sheet.scores[ability] })),
    ]
    return { world, creature, sheet, numbers }
  }
  const untouched = look().numbers
  run({ type: 'homebrew.save', contents: { tracks: [track] } })
  log.length = 0
  for (const command of steps.flatMap((step) => commandFor(step, track, id) ?? [])) run(command)

  const { world, creature, sheet, numbers } = look()
  const rule = world.book.rule(systemOf(track.id))
  const { meter } = (rule && runningOf.get(rule)) ?? refuse('The track did not start.')
  const reading = meter.read(creature, world)
  const seen = [
    ...meter.rule.contributions.flatMap(({ badges }) => badges?.(creature, world) ?? []).map(({ players }) => players),
    ...meter.rule.contributions.map(({ board }) => board?.(world)?.players),
  ].filter(Boolean)
  return {
    meter: {
      value: reading.value,
      min: reading.min,
      max: reading.max,
      stage: reading.stage?.name,
      tone: toneOf(reading),
    },
    stages: reading.stages.map(({ stage, at }, index) => ({ name: stage.name, at, reached: index < reading.reached })),
    numbers: numbers.map((number, index) => ({ ...number, changed: number.value !== untouched[index]?.value })),
    hp: creature.hp,
    dead: creature.dead,
    effects: [...new Set(sheet.effects.map(({ change }) => capital(changeText(change))))],
    players:
      seen.length === 0
        ? `nothing${track.players === 'nothing' ? '' : ' yet'}`
        : `“${seen.join(' · ')}”${meter.secretOn(creature) ? ', once you reveal it' : ''}`,
    log: log.slice(-LOG_LINES),
    warnings: warningsOf(track, reading, world),
  }
}
