// A campaign in play: its history, its rules, and the dice.
import type { Id } from '../../shared/basics'
import type { Command } from '../../shared/commands'
import { refuse } from '../../shared/refusal'
import { finished, type Work } from '../../shared/work'
import type { DiceSource } from '../core/rolls/dice'
import { playing, type Played } from '../core/engine/engine'
import type { Library, EngineDeps, World } from '../core/engine/game'
import type { Campaign, GameEvent } from '../core/engine/state'
import { rulebookOf } from '../rules/registry'
import type { History } from './history'
import { campaignLibrary } from './library'

export const worldOf = (state: Campaign): World => ({ state, book: rulebookOf(state.setup) })

/** Rounds up and down in turn, so that a sum comes out at its average. */
function averageDice(): DiceSource {
  let rolls = 0
  return (sides) => Math.floor((sides + 1 + (rolls++ % 2)) / 2)
}

/** Enough for a rest. Answering the roll that a year's skip waits for would otherwise play that year at each key. */
const PREVIEWED_MOVES = 20

/** All of a table but the ways to change it. */
export type ReadonlyTable = Pick<Table, 'world' | 'library' | 'history' | 'events' | 'preview'>

export class Table {
  readonly library: Library
  private readonly dice: DiceSource
  private readonly newStamp: EngineDeps['newStamp']
  private readonly listeners: (() => void)[] = []

  constructor(
    readonly history: History,
    { dice, library, newStamp }: Pick<EngineDeps, 'dice' | 'library' | 'newStamp'>,
  ) {
    this.dice = dice
    this.newStamp = newStamp
    this.library = campaignLibrary(library, () => this.world.book)
  }

  get world(): World {
    return worldOf(this.history.state)
  }

  /** The present game session's events. */
  readonly events = (): readonly GameEvent[] => this.history.events(this.history.state.session)

  /** Listeners hear of a step only once it is kept. */
  onChange(listener: () => void): void {
    this.listeners.push(listener)
  }

  /** The commands are one step to undo. */
  run(commands: readonly Command[]): Played {
    return finished(this.running(commands))
  }

  /**
   * As `run`. Nothing is kept or shown until it ends, so it may be dropped halfway. Nothing else may run meanwhile.
   * `actor` is the character whose player takes the step.
   */
  *running(commands: readonly Command[], actor?: Id): Work<Played> {
    const deps = { ...this.deps(this.dice), actor, newStamp: this.newStamp }
    const played = yield* playing(this.history.state, commands, deps)
    if (played.patches.length === 0) return played
    const { state, events, patches, inverse } = played
    this.history.commit({ state, events, patches, inverse })
    this.changed()
    return played
  }

  /** A dry run, on average dice: real ones are drawn only for a step that is to be kept. */
  preview(commands: readonly Command[]): Played {
    return finished(
      playing(this.history.state, commands, { ...this.deps(averageDice()), preview: true }, PREVIEWED_MOVES),
    )
  }

  undo(): GameEvent[] {
    const events = this.history.canUndo ? this.history.undo() : refuse('There is nothing to undo.')
    this.changed()
    return events
  }

  redo(): GameEvent[] {
    const events = this.history.canRedo ? this.history.redo() : refuse('There is nothing to redo.')
    this.changed()
    return events
  }

  private deps(dice: DiceSource): EngineDeps {
    return { dice, library: this.library, events: this.events, rulebook: rulebookOf }
  }

  private changed(): void {
    for (const listener of this.listeners) listener()
  }
}
