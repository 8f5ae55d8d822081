// One of two campaigns that are played alike, and differ only in what players have not been told.
import type { Id } from '../../../../shared/basics'
import { checked } from '../../../../shared/checked'
import { commandSchema, type Command } from '../../../../shared/commands'
import type { StatBlock } from '../../../../shared/statblock'
import type { DiceSource } from '../../../core/rolls/dice'
import type { World } from '../../../core/engine/game'
import { script, srdLibrary } from '../../../script/testing'
import { seededDice } from '../../../table/dice'
import { MemoryHistory } from '../../../table/memory'
import { Table } from '../../../table/table'
import { VIEWERS } from './viewers'

export class SecretWorld {
  readonly table: Table
  /** The GM's own monsters. */
  readonly bestiary = new Map<string, StatBlock>()
  /** Creatures that the other world does not have. */
  readonly extras = new Set<Id>()
  /** The GM's choices, which are the same in both worlds. */
  die: DiceSource = seededDice(0)
  /** By viewer: each new thing that it was sent in this step. */
  sent: Record<string, string[]> = {}
  private rolls: DiceSource = seededDice(0)
  private readonly last: Record<string, string> = {}
  private readonly viewers = Object.entries(VIEWERS).map(([name, viewer]) => [name, viewer()] as const)

  constructor(
    readonly isFirst: boolean,
    setup: string,
  ) {
    const library = { ...srdLibrary, block: (id: string) => this.bestiary.get(id) ?? srdLibrary.block(id) }
    this.table = new Table(new MemoryHistory(script(setup).world.state), {
      dice: (sides) => this.rolls(sides),
      library,
    })
  }

  /** What is so in the first world, and what in the second. */
  secret = <Value>(first: Value, second: Value): Value => (this.isFirst ? first : second)

  pick = <Item>(items: readonly Item[]): Item | undefined => items[this.die(Math.max(1, items.length)) - 1]

  /** Without its extras, so that the same choices fall on the same creatures in both worlds. */
  get common(): World {
    const { state, book } = this.table.world
    const isCommon = (id: Id) => !this.extras.has(id)
    const creatures = Object.fromEntries(Object.entries(state.creatures).filter(([id]) => isCommon(id)))
    return {
      book,
      state: { ...state, creatures, fight: { ...state.fight, order: state.fight.order.filter(isCommon) } },
    }
  }

  beginStep(seed: number): void {
    this.die = seededDice(seed)
    this.rolls = seededDice(seed + 1)
    this.sent = {}
  }

  /** Gives the creatures that were added. */
  run(...commands: Command[]): Id[] {
    const { added } = this.table.run(commands.map((command) => checked(commandSchema, command)))
    if (commands[0]?.type === 'turn.previous') this.backPastExtras()
    this.passExtras()
    this.look()
    return added
  }

  runAndUndo(command: Command): void {
    const before = this.table.world.state
    this.table.run([checked(commandSchema, command)])
    this.look()
    if (this.table.world.state !== before) this.table.undo()
    this.look()
  }

  private look(): void {
    for (const [name, look] of this.viewers) {
      const bytes = JSON.stringify(look(this.table), null, 1)
      if (bytes !== this.last[name]) (this.sent[name] ??= []).push(bytes)
      this.last[name] = bytes
    }
  }

  /** With nobody else before them, the turn goes forward again to where it was. */
  private backPastExtras(): void {
    try {
      while (this.extras.has(this.table.world.state.fight.active ?? '')) this.table.run([{ type: 'turn.previous' }])
    } catch (error) {
      this.passExtras()
      throw error
    }
  }

  private passExtras(): void {
    for (let left = this.extras.size; left > 0 && this.extras.has(this.table.world.state.fight.active ?? ''); left--)
      this.table.run([{ type: 'turn.next' }])
  }
}
