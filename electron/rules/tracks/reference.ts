// A track's page of the reference, written from the track itself.
import { changesText, happeningText, triggerText } from '../../../shared/homebrew/describe'
import { systemOf, verbOf } from '../../../shared/homebrew/kinds'
import type { Track } from '../../../shared/homebrew/track'
import type { ReferenceEntry } from '../../../shared/views/panel'
import { capital } from '../../../shared/words'
import type { Setup } from '../../core/engine/state'

/** A formula's * must not become emphasis. */
const escaped = (text: string) => text.replace(/[\\*_`[\]<]/g, '\\$&')

const item = (name: string, ...sentences: string[]) =>
  `- **${escaped(name)}**, ${escaped(sentences.filter(Boolean).join('. '))}.`

const section = (heading: string, items: string[]) => (items.length > 0 ? `## ${heading}\n${items.join('\n')}` : '')

export function referenceOf(track: Track, setup: Setup): ReferenceEntry {
  const tableName = (id: string) => setup.tables[id]?.name
  const movers = track.movers.map((mover) => {
    const only = mover.onlyIf === undefined ? '' : `, if ${mover.onlyIf}`
    return item(mover.name, triggerText(mover.when) + only, capital(happeningText(mover, tableName)))
  })
  const stages = track.stages.map((stage) => {
    const reaching = happeningText(stage, tableName)
    return item(stage.name, `at ${stage.at}`, changesText(stage.changes), reaching && `On reaching it: ${reaching}`)
  })
  const range = escaped(`It runs from ${track.min} to ${track.max}, and starts at ${track.start}.`)
  const typed = `Type \`${verbOf(track.name)} +1\` to move it.`
  const parts = [track.about, `${range} ${typed}`, section('What moves it', movers), section('Stages', stages)]
  return { id: systemOf(track.id), title: track.name, group: 'Your tracks', text: parts.filter(Boolean).join('\n\n') }
}
