// A track as a rule system like any other.
import { slugOf, systemOf, verbOf } from '../../../shared/homebrew/kinds'
import type { Track } from '../../../shared/homebrew/track'
import { nameKey } from '../../core/engine/line'
import type { RuleDefinition } from '../../core/engine/game'
import { Rule } from '../../core/engine/rule'
import type { Setup } from '../../core/engine/state'
import { eventsOf } from './events'
import { Meter } from './meter'
import { RunningTrack } from './running'
import { show } from './show'
import { listen } from './triggers'
import { buttonsOf, parseMove } from './verbs'
import { writtenIn } from './written'

export const runningOf = new WeakMap<RuleDefinition, RunningTrack>()

function compile(track: Track, setup: Setup): Rule {
  const about = track.about.split('\n')[0] || 'A track of your own.'
  const rule = new Rule({ id: systemOf(track.id), name: track.name, about })
  const running = new RunningTrack(new Meter(track, rule))
  runningOf.set(rule, running)
  listen(running)
  show(running, setup)
  const verb = verbOf(track.name)
  const [first = verb, ...rest] = slugOf(track.name).split('-')
  const buttons = buttonsOf(track).map(({ name }) => name.toLowerCase())
  rule.verb({
    words: [...new Set([verb, first])],
    yields: true,
    usage: `${verb} ${['+2', '-1d4', 'set 0', ...buttons.slice(0, 2)].join(' | ')}${track.scope === 'party' ? '' : ' @jim'}`,
    help: `Moves ${track.name}.`,
    suggest: () => [...buttons, 'set'],
    parse(line) {
      // "lamp oil +2" is the first word of the name, and then the rest of it.
      for (const word of rest) if (nameKey(line.words[0] ?? '') === nameKey(word)) line.words.shift()
      return parseMove(track, line)
    },
  })
  return rule
}

/** A deleted track still words its events, so that past logs and summaries stay whole. */
function remembered(track: Track): Rule {
  const rule = new Rule({ id: systemOf(track.id), name: track.name, about: '', always: true })
  eventsOf(rule, track)
  return rule
}

export const tracksOf = (setup: Setup): Rule[] => [
  ...writtenIn(setup, 'tracks').map((track) => compile(track, setup)),
  ...(Object.values(setup.homebrew.deletedTracks ?? {}) as Track[]).map(remembered),
]
