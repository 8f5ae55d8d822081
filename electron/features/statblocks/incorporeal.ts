// 3.5e: only magic harms an incorporeal creature, and half of that misses unless it is force.
import type { Game } from '../../core/engine/game'
import type { Hit } from '../../core/engine/hooks'
import type { Creature } from '../../core/engine/state'
import { statBlocks } from './rule'
import { traitOf } from './traits'

const passedThrough = statBlocks.event<{ rolled?: number }>('passedThrough', {
  gm: ({ rolled }, { who }) =>
    `The hit passed through ${who}, who is incorporeal: ${rolled ? `${rolled} on d%, where 51 is needed` : 'only magic harms it'}`,
})

/** Typed damage that is neither a weapon's nor magical is taken as the GM gives it. */
export function letPassThrough(game: Game, target: Creature, hit: Hit, fate: { ignored: boolean }): void {
  if (!traitOf(target, 'incorporeal', game)) return
  const attacker = game.state.creatures[hit.attacker ?? '']
  const isMagical = hit.qualities?.some((quality) => quality === 'magical' || quality === 'epic')
  const isForce = hit.parts.every(({ type }) => type === 'force')
  if (isForce || (attacker && traitOf(attacker, 'incorporeal', game)) || (!isMagical && !hit.weapon)) return
  const rolled = isMagical ? game.roll('1d100') : undefined
  if (rolled && rolled > 50) return
  fate.ignored = true
  passedThrough.emit(game, target, { rolled }, { by: attacker?.id })
}
