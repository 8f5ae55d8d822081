// A rule system: what it keeps, reacts to, asks for and shows. The core's own rules are written with it too.
import type { EditionId, Id, Json } from '../../../shared/basics'
import type { Command, CommandOf } from '../../../shared/commands'
import type { Badge } from '../../../shared/views/panel'
import type { EventKind, EventOptions } from './events'
import type { Contributions, Game, OfferStep, RollStep, RuleDefinition, RuleInfo, TimerStep, World } from './game'
import type { CampaignHooks, CreatureHooks } from './hooks'
import type { Verb } from './line'
import { postOffer, postRoll, type OfferSpec, type RollSpec } from '../rolls/questions'
import { readDraft } from './readDraft'
import type { Creature, Offer } from './state'
import { clearTimer, setTimer, timerKey } from '../time/timers'

type Owner = { systems: Record<string, unknown> }
export type CreatureHook<Name extends keyof CreatureHooks> = (
  game: Game,
  creature: Creature,
  ...details: CreatureHooks[Name]
) => void
export type CampaignHook<Name extends keyof CampaignHooks> = (game: Game, ...details: CampaignHooks[Name]) => void

type Asked<Data> = Omit<Offer, 'data'> & { data: Data }

export class Rule implements RuleDefinition {
  readonly id: string
  readonly commands = new Map<string, (game: Game, command: Command) => void>()
  readonly events = new Map<string, EventKind>()
  readonly rollSteps = new Map<string, RollStep>()
  readonly offerSteps = new Map<string, OfferStep>()
  readonly timerSteps = new Map<string, TimerStep>()
  readonly hooks = new Map<string, unknown[]>()
  readonly switches: RuleDefinition['switches'] = []
  readonly verbs: Verb[] = []
  readonly contributions: Partial<Contributions>[] = []

  constructor(readonly info: RuleInfo) {
    this.id = info.id
  }

  /** Its data on a creature or on the campaign's state. `of` never writes, so reading adds nothing to the journal. */
  data<Data>(fresh: () => Data) {
    const blank = fresh()
    return {
      of: (owner: Owner): Readonly<Data> => (owner.systems[this.id] as Data | undefined) ?? blank,
      edit: (owner: Owner): Data => {
        owner.systems[this.id] ??= fresh()
        return owner.systems[this.id] as Data
      },
      clear: (owner: Owner): void => void delete owner.systems[this.id],
    }
  }

  /** Its campaign data that no creature's numbers or row depend on. */
  records<Data>(fresh: () => Data) {
    const { of, edit } = this.data(fresh)
    return {
      of: (world: Pick<World, 'state'>) => of({ systems: world.state.records }),
      edit: (game: Pick<Game, 'state'>) => edit({ systems: game.state.records }),
    }
  }

  /** With a system's id for its default, the switch follows that system until the GM sets it. */
  switch(name: string, label: string, byDefault: boolean | string, edition?: EditionId): (world: World) => boolean {
    const id = `${this.id}/${name}`
    const isOn = ({ book }: World) =>
      book.setup.switches[id] ?? (typeof byDefault === 'string' ? book.isOn(byDefault) : byDefault)
    this.switches.push({ id, label, isOn, edition })
    return isOn
  }

  command<Type extends Command['type']>(type: Type, run: (game: Game, command: CommandOf<Type>) => void): void {
    this.commands.set(type, run as (game: Game, command: Command) => void)
  }

  verb(verb: Verb): void {
    this.verbs.push(verb)
  }

  contribute(contributions: Partial<Contributions>): void {
    this.contributions.push(contributions)
  }

  onCreature<Name extends keyof CreatureHooks>(name: Name, ...reactions: CreatureHook<Name>[]): void {
    this.react(name, reactions)
  }

  onCampaign<Name extends keyof CampaignHooks>(name: Name, ...reactions: CampaignHook<Name>[]): void {
    this.react(name, reactions)
  }

  /** A hook has one list, which runs in its order. With a second, the order would be that of the imports. */
  private react(name: string, reactions: unknown[]): void {
    if (this.hooks.has(name))
      throw new Error(`${this.id} reacts to ${name} in two places. Give it one list, in the rule's index.ts.`)
    this.hooks.set(name, reactions)
  }

  event<Data = null>(type: string, kind: EventKind<Data>) {
    this.events.set(type, kind as EventKind)
    return {
      emit: (game: Game, who: Creature | null, data: Data, options?: EventOptions): number =>
        game.emit(this.id, type, who, data as Json, options),
      /** The event's data, if it is of this kind. */
      read: (event: { rule: string; type: string; data: Json }): Data | undefined =>
        event.rule === this.id && event.type === type ? (event.data as Data) : undefined,
    }
  }

  /** Asking only queues the roll. Its step runs once it is answered, which for a monster is right after this step. */
  roll<Data = null>(step: string, definition: RollStep<Data>) {
    this.rollSteps.set(step, definition as RollStep)
    return {
      ask: (game: Game, creature: Creature, roll: RollSpec, data: Data): void =>
        postRoll(game, creature, roll, { rule: this.id, step, data: data as Json }),
      /** The data of the creature's unanswered rolls of this step. */
      open: (world: World, creature: Creature): Data[] =>
        Object.values(world.state.due)
          .filter((roll) => roll.creature === creature.id && roll.rule === this.id && roll.step === step)
          .map((roll) => roll.data as Data),
    }
  }

  /** A new offer replaces the creature's open one with the same step and text. */
  offer<Data = null>(step: string, definition: OfferStep<Data>) {
    this.offerSteps.set(step, definition as OfferStep)
    const open = ({ state }: World) =>
      Object.values(readDraft(state.offers)).filter((one) => one.rule === this.id && one.step === step) as Asked<Data>[]
    return {
      open,
      withdraw(game: Game, which: (offer: Asked<Data>) => boolean): void {
        for (const { id } of open(game).filter(which)) delete game.state.offers[id]
      },
      ask: (game: Game, creature: Creature, offer: OfferSpec, data: Data): Id | undefined =>
        postOffer(game, creature, offer, { rule: this.id, step, data: data as Json }),
    }
  }

  /** An owner has one timer for each step and key, so setting it again restarts it. A null owner is the campaign. */
  timer<Data = null, Owner extends Creature | null = Creature>(step: string, definition: TimerStep<Data, Owner>) {
    this.timerSteps.set(step, definition as unknown as TimerStep)
    const only = timerKey(this.id, step)
    const named = (key?: string) => (key ? timerKey(this.id, step, key) : only)
    const find = (world: World, owner: Owner, key?: string) => (owner ?? world.state).timers[named(key)]
    return {
      set: (game: Game, owner: Owner, seconds: number, data: Data, key?: string) =>
        setTimer(game, owner, named(key), seconds, { rule: this.id, step, data: data as Json }),
      clear: (game: Game, owner: Owner, key?: string): void => clearTimer(game, owner, named(key)),
      find,
      left: (world: World, owner: Owner, key?: string): number | undefined => {
        const timer = find(world, owner, key)
        return timer && (timer.still ? timer.at : timer.at - world.state.clock)
      },
      /** For a badge or a list item. */
      until: (world: World, owner: Owner, key?: string, label?: string): Badge['until'] => {
        const timer = find(world, owner, key)
        return timer && !timer.still ? { at: timer.at, label } : undefined
      },
    }
  }
}

/** The engine knows nothing of typed lines, so a rulebook does not list these. */
export const verbsOfRule = (rule: RuleDefinition): Verb[] => (rule instanceof Rule ? rule.verbs : [])
