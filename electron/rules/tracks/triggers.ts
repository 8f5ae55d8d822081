// The moments in play at which a track's movers are set off.
import type { Mover, Trigger } from '../../../shared/homebrew/track'
import { linkTo } from '../../../shared/links'
import { atTable, idsOf, isCharacter, isPresent, party } from '../../core/creatures/roster'
import type { Game } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { zonesOf } from '../../core/creatures/zones'
import { isQuiet } from './meter'
import type { RunningTrack } from './running'

export function listen(running: RunningTrack): void {
  const { meter, clocks } = running
  const { rule, track } = meter

  function movers<On extends Trigger['on']>(
    on: On,
    fits: (when: Extract<Trigger, { on: On }>) => boolean = () => true,
  ) {
    return track.movers.filter(({ when }) => when.on === on && fits(when as Extract<Trigger, { on: On }>))
  }

  const setOff = (game: Game, creature: Creature, which: Mover[], damage?: number) =>
    which.filter((mover) => running.setOff(game, creature, mover, damage)).length > 0

  /** What befalls several at once moves the party's meter once, unless each of them has a save to make. */
  function together(game: Game, creatures: Creature[], which: Mover[], isFirst = true): void {
    const covered = which.length > 0 ? creatures.filter((one) => meter.covers(one)) : []
    for (const mover of which) {
      if (!meter.shared || mover.save)
        for (const one of game.creatures(idsOf(covered))) running.setOff(game, one, mover)
      else if (isFirst && covered.length > 0) running.setOff(game, null, mover)
    }
  }

  const present = (game: Game) => atTable(game).filter(isPresent)
  const inItsZone = (game: Game) =>
    party(game).filter((one) => zonesOf(one, game).some(({ levels }) => levels[rule.id] !== undefined))

  function wind(game: Game, creature: Creature): void {
    if (meter.shared && isCharacter(creature)) meter.averageParty(game)
    if (meter.covers(creature)) clocks.wind(game, meter.holderFor(creature))
  }

  rule.onCreature('added', wind)
  rule.onCreature('edited', wind)
  rule.onCreature('sheetChanged', wind)
  rule.onCreature('died', wind)
  rule.onCreature('removing', (game, creature) => {
    if (meter.shared && isCharacter(creature)) meter.averageParty(game, creature)
  })
  rule.onCampaign('turnedOn', (game) => clocks.wind(game, null))

  rule.onCreature('turnStart', (game, creature) => void setOff(game, creature, movers('turn')))

  // "The target is exposed to contagion" presses the first button of the track of that name.
  rule.onCreature('exposed', (game, creature, exposure) => {
    const button = movers('button').slice(0, 1)
    // In "exposed to brain rot", the first word was read as a level.
    const names = [exposure.hazard, `${exposure.level} ${exposure.hazard}`]
    if (!names.includes(meter.hazard) || button.length === 0) return
    exposure.handled = true
    setOff(game, creature, button)
  })

  rule.onCreature('rolled', (game, creature, roll, { passed }) => {
    if (roll.kind !== 'save' || roll.dc === undefined || roll.rule === rule.id) return
    const fitting = movers(
      'save',
      ({ result, ability = roll.ability }) => (result === 'passed') === passed && ability === roll.ability,
    )
    setOff(game, creature, fitting)
  })

  rule.onCreature('struck', (game, creature, { hit, types, taken, dropped }) => {
    const hurt = movers('damage', ({ type }) => hit.rule !== rule.id && (!type || types.includes(type)))
    setOff(game, creature, hurt, taken)
    if (!dropped) return
    setOff(game, creature, movers('dropped'))
    const shaken = movers('allyDropped')
    if (shaken.length === 0) return
    const isFoe = ({ kind }: Creature) => kind === 'monster'
    const sees = (one: Creature) => isFoe(one) === isFoe(creature) && !game.sheet(one).has.has('unconscious')
    const companions = present(game).filter((one) => one.id !== creature.id && sees(one))
    together(game, companions, shaken)
  })

  rule.onCreature('takenBack', (game, _, { caused }) => running.takeBack(game, caused))

  const lastRest = rule.records<{ at?: number }>(() => ({}))
  rule.onCreature('rested', (game, creature, rest) => {
    const fitting = movers('rest', ({ kind = rest.kind }) => kind === rest.kind)
    const isFirst = meter.shared && meter.covers(creature) && lastRest.of(game).at !== game.state.clock
    if (isFirst) lastRest.edit(game).at = game.state.clock
    together(game, [creature], fitting, isFirst)
  })

  const fights = (at: 'start' | 'end') => movers('fight', ({ edge }) => edge === at)
  rule.onCampaign('fightStarted', (game) => together(game, present(game), fights('start')))
  rule.onCampaign('fightEnded', (game) => together(game, present(game), fights('end')))
  rule.onCampaign('sessionEnding', (game) => together(game, present(game), movers('session')))

  rule.onCreature('cured', (game, creature, given) => {
    const fitting = movers('cure', ({ cure = given.cure }) => cure === given.cure)
    if (!fitting.some((mover) => running.allows(game, creature, mover))) return
    // A meter that has not moved is nothing to choose over a real ailment.
    const always = isQuiet(meter.read(meter.holderFor(creature), game))
    given.curables.push({ id: rule.id, label: track.name, always, end: () => void setOff(game, creature, fitting) })
  })

  rule.onCreature('zoneEntered', (game, creature, { levels }) => {
    const fitting = movers('zone').filter((mover) => linkTo(mover) === levels[rule.id])
    together(game, [creature], fitting, meter.shared && inItsZone(game).length === 1)
    wind(game, creature)
  })

  rule.onCreature('zoneLeft', (game, creature, { levels }) => {
    // It also comes when a zone's levels change around those who stay in it.
    const isOut = !zonesOf(creature, game).some((zone) => zone.levels[rule.id])
    if (levels[rule.id] && isOut)
      together(game, [creature], movers('zoneLeft'), meter.shared && inItsZone(game).length === 0)
    wind(game, creature)
  })
}
