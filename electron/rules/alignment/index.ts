import page from '../../../docs/rules/alignment.md?raw'
import type { Line } from '../../core/engine/line'
import { pageEntry } from '../page'
import { boardOf } from './board'
import { alignment, meterOf, REF, saga, type Phase } from './meter'
import { campaignSecrets, lastQuestion, scenes, summary } from './verdicts'

export { alignment }

alignment.contribute({
  board: boardOf,
  scenes,
  campaignSecrets,
  lastQuestion,
  summary,
  facts: (creature, world) => (creature ? {} : { alignment: world.book.isOn(alignment.id) ? meterOf(world).value : 0 }),
  reference: [pageEntry(REF, page)],
})

const VERDICTS = ['good', 'evil', 'neutral', 'none'] as const
const PHASE_WORDS: Record<string, Phase> = { 1: 1, 2: 2, 3: 3, one: 1, two: 2, three: 3 }

/** The verdict comes first, since the note may hold any word. */
function verdictIn(line: Line) {
  const verdict = VERDICTS.find((one) => one === line.words[0]?.toLowerCase()) ?? line.lacks('good, evil or neutral')
  line.words.shift()
  return { verdict, note: line.rest() }
}

alignment.verb({
  words: ['session'],
  usage: 'session end good',
  help: 'Ends this game session and opens the next, with any verdict and note: good, evil or neutral.',
  suggest: () => ['end', 'end good', 'end evil', 'end neutral'],
  parse: (line) => {
    if (!line.flag('end')) line.lacks('“end”')
    if (line.words.length === 0) return { type: 'session.end' }
    return [{ type: 'alignment.verdict', ...verdictIn(line) }, { type: 'session.end' }]
  },
})

alignment.verb({
  words: ['verdict'],
  usage: 'verdict good spared the raiders',
  help: 'Judges this game session without ending it. “verdict 3 evil” corrects session 3.',
  suggest: () => VERDICTS,
  parse: (line) => {
    const session = /^\d+$/.test(line.words[0] ?? '') ? line.number() : undefined
    return { type: 'alignment.verdict', session, ...verdictIn(line) }
  },
})

alignment.verb({
  words: ['phase'],
  usage: 'phase 2',
  help: 'Begins a phase, and moves the calendar to it.',
  suggest: () => ['1', '2', '3'],
  parse: (line) => {
    const phase = PHASE_WORDS[line.choice(Object.keys(PHASE_WORDS)) ?? ''] ?? line.lacks('the phase: 1, 2 or 3')
    return { type: 'alignment.phase', phase }
  },
})

alignment.verb({
  words: ['outcome'],
  usage: 'outcome good',
  help: 'Picks the civilization of phase Three, when the meter locked at 0.',
  suggest: () => ['good', 'evil'],
  parse: (line) => ({ type: 'alignment.outcome', civilization: line.oneOf(['good', 'evil']) }),
})

alignment.verb({
  words: ['limits'],
  usage: 'limits no firearms above pistols',
  help: 'Notes this phase’s limits on characters and equipment.',
  parse: (line) => ({ type: 'alignment.limits', phase: saga.of(line.world).phase, text: line.rest() }),
})

alignment.verb({
  words: ['objective'],
  usage: 'objective retake the dam',
  help: 'Notes what ends this phase.',
  parse: (line) => ({ type: 'alignment.objective', phase: saga.of(line.world).phase, text: line.rest() }),
})

alignment.verb({
  words: ['retire'],
  usage: 'retire @party',
  help: 'Takes characters out of play, with all that they have kept.',
  parse: (line) => ({ type: 'alignment.retire', creatures: line.ids() }),
})
