// Where a track's meter stands. Only the value is stored: limits and stages are worked out.
import type { Ability } from '../../../shared/basics'
import { isSameJson, oncePer, sumOf } from '../../../shared/collections'
import type { Variable } from '../../../shared/homebrew/formula'
import { systemOf } from '../../../shared/homebrew/kinds'
import { SHEET_VARIABLES } from '../../../shared/homebrew/places'
import type { Stage, Track } from '../../../shared/homebrew/track'
import type { Tone } from '../../../shared/views/panel'
import { everyone, idsOf, isCharacter, party } from '../../core/creatures/roster'
import type { Game, Rulebook, World } from '../../core/engine/game'
import type { Rule } from '../../core/engine/rule'
import { CampaignRulebook } from '../../core/engine/rulebook'
import { perCreature, sheetOf, type Sheet } from '../../core/creatures/sheet'
import type { Creature } from '../../core/engine/state'
import { valueOf, type Values } from './evaluate'

/** Null is the party. */
export type Holder = Creature | null

export interface MeterReading {
  value: number
  min: number
  max: number
  start: number
  /** From the mildest. */
  stages: { stage: Stage; at: number }[]
  /** How many of them it has reached. */
  reached: number
  stage: Stage | undefined
  /** The stages whose effects hold. */
  inForce: Stage[]
}

export function toneOf({ reached, stages }: MeterReading): Tone {
  if (reached === 0) return 'plain'
  return reached === stages.length ? 'bad' : 'warn'
}

export const isQuiet = ({ value, start, reached }: MeterReading): boolean => value === start && reached === 0

type Averages = Partial<Record<Variable, number>>

const untracked = oncePer(
  ({ setup, rules, presets }: Rulebook) =>
    new CampaignRulebook(
      setup,
      rules.filter(({ id }) => !id.startsWith(systemOf(''))),
      presets,
    ),
)

/** Limits leave out what stages do, or a stage that lowers a score could move its own threshold. */
const sheetWithoutTracks = perCreature((creature, { state, book }) =>
  sheetOf(creature, { state, book: untracked(book) }),
)

function fromSheet(sheet: Sheet, name: Variable): number {
  if (name === 'level') return sheet.level
  if (name === 'prof') return sheet.proficiency
  if (name === 'max hp') return sheet.maxHp.value
  const ability = name.slice(0, 3) as Ability
  return name.endsWith('mod') ? sheet.modifiers[ability] : sheet.scores[ability].value
}

const mean = (numbers: number[]) => Math.floor(sumOf(numbers) / (numbers.length || 1))

export class Meter {
  readonly shared: boolean
  /** What `immune` calls it. */
  readonly hazard: string
  private readonly stored

  constructor(
    readonly track: Track,
    readonly rule: Rule,
  ) {
    this.shared = track.scope === 'party'
    this.hazard = track.name.toLowerCase()
    this.stored = rule.data<{ value?: number; averages?: Averages; secret?: string }>(() => ({}))
  }

  covers(creature: Creature): boolean {
    return this.track.scope === 'everyone' || isCharacter(creature)
  }

  /** Undefined if players may know. A track that shows them nothing has a secret that is never offered. */
  secretOn(holder: Holder): string | undefined {
    if (this.track.players === 'nothing') return `${this.rule.id}:never`
    return holder && this.track.secret && !this.shared ? (this.stored.of(holder).secret ?? this.rule.id) : undefined
  }

  /** Players who were told of one bout are not thereby told of the next. */
  hideAgain(game: Game, creature: Creature): void {
    if (creature.revealed[this.secretOn(creature) ?? ''])
      this.stored.edit(creature).secret = game.newId(`${this.rule.id}:`)
  }

  /** A symptom such as "poisoned" is plain to see. A condition of the GM's own may name its hidden cause. */
  secretOf(condition: string, creature: Creature, { book }: World): string | undefined {
    const name = condition.toLowerCase()
    return book.conditions.has(name) && !Object.hasOwn(book.setup.conditions, name)
      ? undefined
      : this.secretOn(creature)
  }

  holderFor(creature: Holder): Holder {
    return this.shared ? null : creature
  }

  /** What its limits are worked out from. */
  basis(holder: Holder, world: World): Values {
    if (holder) return (name) => fromSheet(sheetWithoutTracks(holder, world), name)
    return (name) => this.stored.of(world.state).averages?.[name] ?? 0
  }

  read(creature: Holder, world: World): MeterReading {
    const { track } = this
    const holder = this.holderFor(creature)
    const basis = this.basis(holder, world)
    const min = valueOf(track.min, basis)
    const max = Math.max(min, valueOf(track.max, basis))
    const values: Values = (name) => (name === 'max' ? max : basis(name))
    const within = (value: number) => Math.max(min, Math.min(max, value))
    const start = within(valueOf(track.start, values))
    const value = within(this.stored.of(holder ?? world.state).value ?? start)
    const toward = track.worse === 'high' ? 1 : -1
    const stages = track.stages
      .map((stage) => ({ stage, at: valueOf(stage.at, values) }))
      .sort((a, b) => toward * (a.at - b.at))
    const reached = stages.filter(({ at }) => toward * (value - at) >= 0).length
    const inForce = stages.slice(track.stacks ? 0 : Math.max(0, reached - 1), reached).map(({ stage }) => stage)
    return { value, min, max, start, stages, reached, stage: inForce.at(-1), inForce }
  }

  /** What a DC, an amount or an "only if" reads at this moment. */
  values(creature: Holder, world: World, damage = 0): Values {
    return (name) => {
      if (name === 'damage') return damage
      if (name === 'party') return party(world).length
      if (name === 'hp') return creature ? creature.hp : mean(party(world).map(({ hp }) => hp))
      if (name === 'meter') return this.read(creature, world).value
      if (name === 'stage') return this.read(creature, world).reached
      if (name === 'max') return this.read(creature, world).max
      return creature ? fromSheet(sheetOf(creature, world), name) : this.basis(null, world)(name)
    }
  }

  write(game: Game, holder: Holder, value: number): void {
    // The party's stages change each character's numbers, which the core must follow up.
    if (!holder) game.creatures(idsOf(everyone(game).filter(isCharacter)))
    this.stored.edit(holder ?? game.state).value = value
  }

  /** A creature's effects cannot read other creatures, so the party's averages are kept beside its meter. */
  averageParty(game: Game, without?: Creature): void {
    const members = everyone(game).filter((one) => isCharacter(one) && !one.dead && one.id !== without?.id)
    const sheets = members.map((one) => sheetWithoutTracks(one, game))
    const averages: Averages = { party: members.length }
    for (const name of SHEET_VARIABLES) averages[name] = mean(sheets.map((sheet) => fromSheet(sheet, name)))
    if (!isSameJson(averages, this.stored.of(game.state).averages)) this.stored.edit(game.state).averages = averages
  }
}
