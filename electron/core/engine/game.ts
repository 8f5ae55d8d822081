import type { Id, Json } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import type { StatBlock } from '../../../shared/statblock'
import { isOutOfSight } from '../creatures/roster'
import { diceOf, rollDice, type DiceSource } from '../rolls/dice'
import type { CampaignHooks, CreatureHooks } from './hooks'
import { readDraft } from './readDraft'
import type { CampaignHook, CreatureHook, EventOptions } from './rule'
import type { Rulebook, RulebookSource } from './rulebook'
import { sheetOf, type Sheet } from '../creatures/sheet'
import type { Campaign, Creature, GameEvent } from './state'

export interface Spell {
  name: string
  level: number
  school: string
  castingTime: string
  range: string
  components: string
  duration: string
  concentration: boolean
  ritual: boolean
  classes: string[]
  text: string
}

/** The SRD and the GM's own monsters. */
export interface Library {
  block(id: string): StatBlock | undefined
  monsters(): readonly StatBlock[]
  spells(): readonly Spell[]
  conditions(): readonly { name: string; text: string }[]
}

/** All that a command may use beyond the state. */
export interface EngineDeps {
  dice: DiceSource
  library: Library
  rulebook: RulebookSource
  /** The present game session's events. */
  events: () => readonly GameEvent[]
  /** In a preview, a roll that has no average result, as a table has none, is left open. */
  preview?: boolean
}

/** A campaign to read, with its rules. */
export interface World {
  readonly state: Campaign
  readonly book: Rulebook
}

/** A campaign while a command changes it. */
export class Game implements World {
  book: Rulebook
  readonly events: GameEvent[] = []
  readonly notices: string[] = []
  readonly added: Id[] = []
  /** The creatures that may have changed in this step, each with its sheet as last reconciled. */
  readonly touched = new Map<Id, Sheet>()
  /** The card that new questions go on. */
  card: Id | undefined
  /** The hit that led to what is happening now. */
  cause: number | undefined

  constructor(
    readonly state: Campaign,
    readonly deps: EngineDeps,
  ) {
    this.book = deps.rulebook(readDraft(state.setup))
  }

  /** The creature, to change. Get it afresh in each step: that is how its maximum and conditions are followed up. */
  creature(id: Id): Creature {
    const creature = this.state.creatures[id] ?? refuse('That creature is no longer in the campaign.')
    if (!this.touched.has(id)) this.touched.set(id, sheetOf(creature, this))
    return creature
  }

  creatures(ids: readonly Id[]): Creature[] {
    return [...new Set(ids)].map((id) => this.creature(id))
  }

  sheet(creature: Creature): Sheet {
    return sheetOf(creature, this)
  }

  newNumber(): number {
    return this.state.nextId++
  }

  newId(prefix: string): Id {
    return prefix + this.newNumber()
  }

  /** For dice that are nobody's roll. A rule's own dice are due rolls, so that players can roll them. */
  roll(dice: string): number {
    return rollDice(diceOf(dice), this.deps.dice).total
  }

  /** Tells the GM of a move that bends a rule or does nothing. */
  notice(sentence: string): void {
    if (!this.notices.includes(sentence)) this.notices.push(sentence)
  }

  emit(rule: string, type: string, who: Creature | null, data: Json, { by, ...options }: EventOptions = {}): number {
    const id = this.newNumber()
    const { card, cause } = this
    const unseen = (who && isOutOfSight(who, this)) || undefined
    const other = this.state.creatures[by ?? '']
    const byUnseen = (other && isOutOfSight(other, this)) || undefined
    this.events.push({
      id,
      rule,
      type,
      at: this.state.clock,
      who: who?.id,
      by,
      data,
      cause,
      card,
      ...options,
      unseen,
      byUnseen,
    })
    return id
  }

  fireCreature<Name extends keyof CreatureHooks>(
    name: Name,
    creature: Creature,
    ...details: CreatureHooks[Name]
  ): void {
    for (const [rule, hook] of this.book.hooks<CreatureHook<Name>>(name)) {
      if (this.book.applies(rule.id, creature)) hook(this, creature, ...details)
    }
  }

  fireCampaign<Name extends keyof CampaignHooks>(name: Name, ...details: CampaignHooks[Name]): void {
    for (const [, hook] of this.book.hooks<CampaignHook<Name>>(name)) hook(this, ...details)
  }

  /** Runs something as part of another card or cause, and then goes back to the present ones. */
  within(frame: { card?: Id; cause?: number }, run: () => void): void {
    const { card, cause } = this
    this.card = frame.card
    this.cause = frame.cause
    run()
    this.card = card
    this.cause = cause
  }

  /** What is asked in here goes on a card of its own. */
  onOwnCard(run: () => void): void {
    this.within({ cause: this.cause }, run)
  }
}
