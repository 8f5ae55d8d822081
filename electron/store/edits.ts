// Typing that saves itself. It waits among the drafts as commands, so that many keys make one step.
import { hash } from 'node:crypto'
import type { Command } from '../../shared/commands'
import type { NoteSubject } from '../../shared/commands/prep'
import { Refusal } from '../../shared/refusal'
import type { World } from '../core/engine/game'
import { noteOn } from '../features/prep/notes'
import { worldOf, type ReadonlyTable, type Table } from '../table/table'
import type { DraftFile } from './drafts'
import { sharedEnds } from './shared-ends'

/** A note is kept as what differs from the saved one, so that a key in a long note writes little. */
interface NoteChange {
  note: NoteSubject
  /** The hash of the text that it changes. */
  base: string
  /** How many characters stay at the start, and at the end. */
  head: number
  tail: number
  text: string
}

const hashOf = (text: string) => hash('sha1', text)

function unlessRefused<Value>(work: () => Value, refused?: (sentence: string) => void): Value | undefined {
  try {
    return work()
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    refused?.(error.message)
    return undefined
  }
}

function packed(command: Command, world: World): Command | NoteChange {
  if (command.type !== 'note.write') return command
  const { subject: note, text } = command
  const saved = unlessRefused(() => noteOn(world, note))
  if (saved === undefined) return command
  const { head, tail } = sharedEnds(saved, text)
  return { note, base: hashOf(saved), head, tail, text: text.slice(head, text.length - tail) }
}

function unpacked(kept: Command | NoteChange, world: World): Command[] {
  if ('type' in kept) return [kept]
  const saved = unlessRefused(() => noteOn(world, kept.note))
  // Edits go before any other step, so a note that has changed has this one in it: a kill came between the two files.
  if (saved === undefined || hashOf(saved) !== kept.base) return []
  const text = saved.slice(0, kept.head) + kept.text + saved.slice(saved.length - kept.tail)
  return [{ type: 'note.write', subject: kept.note, text }]
}

/** One campaign's edits. */
export class Edits {
  constructor(private readonly file: DraftFile) {}

  /** A campaign that has just been left has no `world`. */
  keep(subject: string, commands: Command[], world?: World): void {
    if (commands.length === 0) this.file.drop(subject)
    else this.file.keep(subject, world ? commands.map((command) => packed(command, world)) : commands)
  }

  /** The campaign as it will be once they are saved. */
  applied(table: ReadonlyTable): World {
    const commands = Object.keys(this.file.all).flatMap((subject) => this.accepted(subject, table))
    return commands.length > 0 ? worldOf(table.preview(commands).state) : table.world
  }

  /** Each subject becomes one step. Gives the reasons for what was refused, which does not hold up the rest. */
  save(table: Table, only?: string): string[] {
    const refusals: string[] = []
    const refused = (sentence: string) => refusals.push(sentence)
    for (const subject of Object.keys(this.file.all)) {
      if (only !== undefined && subject !== only) continue
      const commands = this.accepted(subject, table, refused)
      if (commands.length > 0) unlessRefused(() => table.run(commands), refused)
      this.file.drop(subject)
    }
    return refusals
  }

  private accepted(subject: string, table: ReadonlyTable, refused?: (sentence: string) => void): Command[] {
    return (this.file.all[subject] as (Command | NoteChange)[])
      .flatMap((kept) => unpacked(kept, table.world))
      .filter((command) => unlessRefused(() => table.preview([command]), refused))
  }
}
