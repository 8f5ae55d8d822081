import type { ImportedCreature, ImportFailure } from '../../../shared/imports'
import type { Drafts } from '../../store/drafts'

interface Read {
  creatures: ImportedCreature[]
  failures: ImportFailure[]
}
type Corrections = Record<number, ImportedCreature>

const NOTHING: Read = { creatures: [], failures: [] }
const READ = 'import read'
const CORRECTIONS = 'import corrections'

/** The import that waits for the GM. From its first correction on, it is kept among the drafts. */
export class Review {
  private read: Read
  private corrections: Corrections
  /** What was read can be very large, so it has a file to itself, which is written once. */
  private readonly readFile
  private readonly correctionsFile

  constructor(drafts: Drafts) {
    this.readFile = drafts.of('import-read')
    this.correctionsFile = drafts.of('import-corrections')
    this.read = (this.readFile.all[READ] as Read | undefined) ?? NOTHING
    this.corrections = (this.correctionsFile.all[CORRECTIONS] as Corrections | undefined) ?? {}
  }

  get creatures(): ImportedCreature[] {
    return this.read.creatures.map((creature, index) => this.corrections[index] ?? creature)
  }

  get failures(): ImportFailure[] {
    return this.read.failures
  }

  /** In place of any earlier one. */
  begin({ creatures, failures } = NOTHING): void {
    this.read = { creatures, failures }
    this.corrections = {}
    this.readFile.drop(READ)
    this.correctionsFile.drop(CORRECTIONS)
  }

  correct(index: number, creature: ImportedCreature): void {
    this.corrections = { ...this.corrections, [index]: creature }
    if (!this.readFile.all[READ]) this.readFile.keep(READ, this.read)
    this.correctionsFile.keep(CORRECTIONS, this.corrections)
  }
}
