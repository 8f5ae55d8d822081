// A track in play: its saves, what follows from them, and the stages that a move reaches.
import type { Mover, Result, Stage, Written } from '../../../shared/homebrew/track'
import { idsOf, party } from '../../core/creatures/roster'
import { note } from '../../core/creatures/changes'
import type { Game } from '../../core/engine/game'
import { die } from '../../core/combat/health'
import { setExhaustion } from '../../core/combat/healthCommands'
import { strike } from '../../core/combat/hits'
import { isImmuneTo } from '../../core/creatures/sheet'
import type { Creature, GameEvent } from '../../core/engine/state'
import { addStatus } from '../../core/creatures/statuses'
import { clocksOf } from './clocks'
import { amountOf, holds, valueOf } from './evaluate'
import { eventsOf } from './events'
import { isGrave } from './grave'
import { countStep } from './loops'
import { isQuiet, type Holder, type Meter } from './meter'
import { tableOf } from './written'

/** A due roll carries all that follows from it, so editing the track never strands one. */
interface Work {
  why: string
  results: Result[]
  damage?: number
}

/** It vanishes once its stage is left, or its mover's "only if" is no longer true. */
interface Save extends Work {
  passed: Result[]
  stage?: string
  onlyIf?: Written
}

/** A table's row that starts "Name:" stays on the creature under that name. */
const NAMED_ROW = /^([^:.]{1,40}):\s*(.*)$/s

export class RunningTrack {
  readonly clocks
  private readonly events
  private readonly save
  private readonly dice

  constructor(readonly meter: Meter) {
    const { rule } = meter
    this.events = eventsOf(rule, meter.track)
    this.clocks = clocksOf(meter, (game, holder, mover) => this.setOff(game, holder, mover))
    this.save = rule.roll<Save>('save', {
      stands: (creature, { stage, onlyIf, damage }, world) =>
        meter.covers(creature) &&
        (onlyIf === undefined || holds(onlyIf, meter.values(creature, world, damage))) &&
        meter.read(creature, world).stages.findIndex((one) => one.stage.name === stage) <
          meter.read(creature, world).reached,
      grave: (creature, { results }, world) => isGrave(meter, creature, results, world),
      run: (game, creature, { passed }, { passed: results, ...work }) =>
        this.carryOut(game, creature, passed ? { ...work, results } : work),
    })
    this.dice = rule.roll<Work>('dice', {
      stands: (creature) => meter.covers(creature),
      run: (game, creature, { total }, work) => this.carryOut(game, creature, work, total),
      waived: (game, creature, work) => this.carryOut(game, creature, { ...work, results: work.results.slice(1) }),
    })
  }

  allows(game: Game, who: Holder, mover: Mover, damage?: number): boolean {
    const { meter } = this
    if (who && (who.dead || !meter.covers(who) || isImmuneTo(who, meter.hazard, game))) return false
    return mover.onlyIf === undefined || holds(mover.onlyIf, meter.values(who, game, damage))
  }

  /** Says whether its "only if" let it happen. */
  setOff(game: Game, who: Holder, mover: Mover, damage?: number): boolean {
    if (!this.allows(game, who, mover, damage)) return false
    this.happen(game, who, mover, damage, who ? undefined : this.clocks.exposed(null, mover, game))
    return true
  }

  move(game: Game, who: Holder, wanted: number, why?: string): void {
    const { meter, events } = this
    const holder = meter.holderFor(who)
    const before = meter.read(holder, game)
    const to = Math.max(before.min, Math.min(before.max, wanted))
    if (to === before.value) return
    // The move is the start of the story of whatever it leads to.
    game.card ??= game.newId('k')
    meter.write(game, holder, to)
    const after = meter.read(holder, game)
    const told = { secret: meter.secretOn(holder) }
    events.moved.emit(game, holder, { from: before.value, to, why, monster: holder?.kind === 'monster' }, told)
    this.clocks.wind(game, holder)
    if (holder && isQuiet(after)) meter.hideAgain(game, holder)
    if (after.reached === before.reached) return
    const last = after.reached === after.stages.length
    const event = after.reached > before.reached ? events.worsened : events.eased
    event.emit(game, holder, { stage: after.stage?.name, left: before.stage?.name, last, to }, told)
    for (const { stage } of after.stages.slice(before.reached, after.reached)) this.happen(game, holder, stage)
  }

  private happen(game: Game, who: Holder, what: Mover | Stage, damage?: number, among?: Creature[]) {
    const { meter } = this
    const { name: why, save, results } = what
    if (!save) return this.carryOut(game, who, { why, results, damage })
    const cause = 'when' in what ? { onlyIf: who ? what.onlyIf : undefined } : { stage: why }
    for (const creature of who ? [who] : game.creatures(idsOf(among ?? party(game)))) {
      if ('when' in what && isImmuneTo(creature, meter.hazard, game)) continue
      const dc = valueOf(save.dc, meter.values(creature, game, damage))
      const roll = {
        ...this.about(why, creature),
        kind: 'save' as const,
        ability: save.ability,
        dc,
        tags: [meter.hazard],
      }
      this.save.ask(game, creature, roll, { why, results, passed: save.passed, damage, ...cause })
    }
  }

  private about(why: string, creature: Creature) {
    const { track, rule } = this.meter
    const secret = this.meter.secretOn(creature)
    return { why: why === track.name ? why : `${track.name}: ${why}`, ref: rule.id, secret }
  }

  /** In order. It stops at a result that needs a creature's dice, and goes on with their `total`. */
  private carryOut(game: Game, who: Holder, work: Work, total?: number): void {
    const { meter } = this
    countStep(game, who, meter.track.name, work.why)
    for (const [index, result] of work.results.entries()) {
      if (who?.dead) return
      const table = result.do === 'table' ? tableOf(game.book, result.table) : undefined
      const amount = 'amount' in result ? amountOf(result.amount, meter.values(who, game, work.damage)) : 0
      const needs = table ? `1d${table.rows.length}` : amount
      const known = (index === 0 ? total : undefined) ?? needs
      if (typeof known === 'number' || !who) {
        this.apply(game, who, result, typeof known === 'number' ? known : game.roll(known), work.why)
        continue
      }
      const roll = table
        ? { ...this.about(table.name, who), kind: 'table' as const, options: table.rows }
        : { ...this.about(result.do === 'damage' ? `${work.why}, damage` : work.why, who), kind: 'dice' as const }
      return this.dice.ask(game, who, { ...roll, dice: known }, { ...work, results: work.results.slice(index) })
    }
  }

  private apply(game: Game, who: Holder, result: Result, rolled: number, why: string): void {
    const { meter, events } = this
    const { track, rule } = meter
    const amount = Math.max(0, rolled)
    const each = (run: (creature: Creature) => void) =>
      (who ? [who] : game.creatures(idsOf(party(game)))).forEach((creature) => run(creature))
    const afflict = (name: string, seconds?: number, text?: string) =>
      each((creature) => {
        const changes = text ? [note(text)] : undefined
        const status = {
          name,
          rule: rule.id,
          source: track.name,
          changes,
          secret: meter.secretOf(name, creature, game),
        }
        addStatus(game, creature, status, { seconds })
      })
    switch (result.do) {
      case 'raise':
      case 'lower':
        return this.move(game, who, meter.read(who, game).value + (result.do === 'raise' ? amount : -amount), why)
      case 'set':
        return this.move(game, who, rolled, why)
      case 'table': {
        const table = tableOf(game.book, result.table)
        const row = table?.rows[rolled - 1]
        if (!table || !row) return game.notice(`${track.name} rolls on a table or a row that is no longer there.`)
        events.drawn.emit(game, meter.holderFor(who), { table: table.name, row })
        const [, name, text] = NAMED_ROW.exec(row) ?? []
        return name?.trim() ? afflict(name.trim(), result.lasts, text) : game.notice(`${table.name}: ${row}`)
      }
      case 'condition':
        return afflict(result.name, result.lasts)
      case 'damage':
        return each((creature) =>
          strike(game, creature, { parts: [{ amount, type: result.type }], source: track.name, rule: rule.id }),
        )
      case 'exhaustion':
        return each((creature) => setExhaustion(game, creature, creature.exhaustion + 1))
      case 'death':
        return each((creature) => die(game, creature, track.name))
      case 'restart':
        return this.clocks.wind(game, meter.holderFor(who), true)
      case 'remind':
        events.reminded.emit(game, meter.holderFor(who), result.text)
        return game.notice(`${meter.holderFor(who)?.name ?? track.name}: ${result.text}`)
    }
  }

  /** Reverses what a hit that was taken back did to the meter. Going back is not reaching a stage. */
  takeBack(game: Game, caused: GameEvent[]): void {
    for (const event of caused.toReversed()) {
      const moved = this.events.moved.read(event)
      if (!moved || (event.who ? !game.state.creatures[event.who] : !this.meter.shared)) continue
      const holder = this.meter.holderFor(event.who ? game.creature(event.who) : null)
      this.meter.write(game, holder, this.meter.read(holder, game).value + moved.from - moved.to)
      this.clocks.wind(game, holder)
    }
  }
}
