// A table for tests: lines in, facts out, on dice that the test chooses.
import { readFileSync } from 'node:fs'
import { checked } from '../../shared/checked'
import { commandSchema, type Command } from '../../shared/commands'
import type { StatBlock } from '../../shared/statblock'
import type { Played } from '../core/engine/engine'
import type { Library, World } from '../core/engine/game'
import type { Creature } from '../core/engine/state'
import { seededDice } from '../table/dice'
import { MemoryHistory } from '../table/memory'
import { Table } from '../table/table'
import { logOf } from '../views/gm/log'
import { mentioned } from './mentions'
import { playScript } from './script'

const generated = <Entry>(name: string): Entry[] =>
  JSON.parse(readFileSync(new URL(`../../resources/generated/${name}.json`, import.meta.url), 'utf8'))

const monsters = generated<StatBlock>('monsters')
const spells = generated<never>('spells')
const conditions = generated<never>('conditions')

export const srdLibrary: Library = {
  block: (id) => monsters.find((block) => block.id === id),
  monsters: () => monsters,
  spells: () => spells,
  entries: (edition) => (edition === '2014' ? conditions : []),
}

/** Each rule system adds fields of its own. */
type Shown = Record<string, any>

export class TestTable {
  readonly table: Table
  private readonly queued: number[] = []

  constructor(seed: number) {
    const seeded = seededDice(seed)
    const dice = (sides: number) => Math.min(sides, this.queued.shift() ?? seeded(sides))
    this.table = new Table(new MemoryHistory(), { dice, library: srdLibrary })
  }

  get world(): World {
    return this.table.world
  }

  /** The GM's log of the present game session. */
  get log(): string[] {
    return logOf(this.table.events(), this.world, true).map(({ text }) => text)
  }

  /** The next dice show these faces. After them, the seed decides again. */
  dice(...faces: number[]): this {
    this.queued.push(...faces)
    return this
  }

  play(...lines: string[]): this {
    playScript(lines.join('\n'), this.table, () => undefined)
    return this
  }

  run(...commands: Command[]): Played {
    return this.table.run(commands.map((command) => checked(commandSchema, command)))
  }

  /** `show`, `show @jim` or `show players`, as the CLI would print it. */
  show(what = ''): Shown {
    let shown: Shown = {}
    playScript(`show ${what}`, this.table, (one) => (shown = JSON.parse(JSON.stringify(one))))
    return shown
  }

  creature(name: string): Creature {
    return mentioned(name.replace('@', ''), this.world)[0]?.creature as Creature
  }
}

export const script = (lines = '', seed = 1): TestTable => new TestTable(seed).play(lines)
