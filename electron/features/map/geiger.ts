// A rough reading of the radiation where characters stand, for the players.
import type { GeigerReading } from '../../../shared/views/map'
import { isHidden, party } from '../../core/creatures/roster'
import { zonesOf } from '../../core/creatures/zones'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { atlas, mapRule } from './maps'

const WORDS = ['Quiet', 'Ticking', 'Crackling', 'Screaming']

export const hasRadiation = ({ book }: World): boolean => book.contributions('geiger').some(([{ id }]) => book.isOn(id))

/** The strongest where any of these is: by default, the party. Nothing, unless the GM has handed the counter out. */
export function geigerOf(world: World, holders: readonly Creature[] = party(world)): GeigerReading | undefined {
  if (!atlas.of(world).geiger || !hasRadiation(world)) return undefined
  const zones = holders.filter((holder) => !isHidden(holder)).flatMap((holder) => zonesOf(holder, world))
  const strengths = world.book
    .contributions('geiger')
    .flatMap(([{ id }, strengthOf]) =>
      zones.map(({ levels }) => (world.book.isOn(id) ? strengthOf[levels[id] ?? ''] : 0) ?? 0),
    )
  const strength = Math.max(0, ...strengths)
  return { strength, word: WORDS[strength] ?? '' }
}

const handedOut = mapRule.event<boolean>('geiger', {
  gm: (on) => (on ? 'The party has a Geiger counter' : 'The Geiger counter is put away'),
})

mapRule.command('geiger.set', (game, { on }) => {
  if (on && !hasRadiation(game)) game.notice('No radiation rules are on, so it has nothing to read.')
  if (on === atlas.of(game).geiger) return
  atlas.edit(game).geiger = on
  handedOut.emit(game, null, on)
})
