import type { Id, Json } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import { isOutOfSight } from '../creatures/roster'
import { sheetOf, type Sheet } from '../creatures/sheet'
import { diceOf, rollDice } from '../rolls/dice'
import type { EventOptions } from './events'
import type { EngineDeps, Game, Rulebook } from './game'
import type { CampaignHooks, CreatureHooks } from './hooks'
import { readDraft } from './readDraft'
import type { CampaignHook, CreatureHook } from './rule'
import type { Campaign, Creature, GameEvent } from './state'

/** A game on an immer draft of the campaign. */
export class DraftGame implements Game {
  book: Rulebook
  readonly events: GameEvent[] = []
  readonly notices: string[] = []
  readonly added: Id[] = []
  readonly touched = new Map<Id, Sheet>()
  readonly causes = new Map<Id, number | undefined>()
  card: Id | undefined
  cause: number | undefined

  constructor(
    readonly state: Campaign,
    readonly deps: EngineDeps,
  ) {
    this.book = deps.rulebook(readDraft(state.setup))
  }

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

  roll(dice: string): number {
    return rollDice(diceOf(dice), this.deps.dice).total
  }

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

  within(frame: { card?: Id; cause?: number }, run: () => void): void {
    const { card, cause } = this
    this.card = frame.card
    this.cause = frame.cause
    run()
    this.card = card
    this.cause = cause
  }

  onOwnCard(run: () => void): void {
    this.within({ cause: this.cause }, run)
  }
}
