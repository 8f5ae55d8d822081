import { INTENSITIES, type Intensity } from '../../../shared/commands/rules/radiation-5e'
import { refuse } from '../../../shared/refusal'
import type { Game } from '../../core/engine/game'
import { isSameName } from '../../core/engine/line'
import { isImmuneTo } from '../../core/creatures/sheet'
import type { Creature } from '../../core/engine/state'
import { TABLE } from './intensities'
import { radiation5e, record } from './rule'
import { endIonization, expose, ionizationOf, ionize, ionized, saveAgain } from './ionization'

radiation5e.command('radiation.expose', (game, { creatures, level }) => {
  for (const creature of game.creatures(creatures)) {
    const reason = expose(game, creature, level)
    if (reason) game.notice(reason)
  }
})

radiation5e.onCreature('exposed', (game, creature, exposure) => {
  const level = INTENSITIES.find((one) => isSameName(one, exposure.level ?? ''))
  if (exposure.hazard !== 'radiation' || !level) return
  exposure.handled = true
  const reason = expose(game, creature, level)
  if (reason) game.notice(reason)
})

const corrected = radiation5e.event<{ level: Intensity; cut: number }>('corrected', {
  gm: ({ level, cut }, { who }) => `${who} is ionized at ${TABLE[level].name}, with ${cut} off the maximum`,
  tone: 'radiation',
})

radiation5e.command('radiation.set', (game, { creatures, level, cut }) => {
  for (const creature of game.creatures(creatures)) {
    if (isImmuneTo(creature, 'radiation', game)) refuse(`${creature.name} is immune to radiation.`)
    const present = record.edit(creature).ionized
    const bout = present?.level === level ? present : ionize(game, creature, level)
    bout.cut = cut ?? bout.cut
    if (present) corrected.emit(game, creature, { level, cut: bout.cut })
    else ionized.emit(game, creature, level, { secret: bout.secret })
  }
})

function eachIonized(game: Game, ids: string[], run: (creature: Creature) => void): void {
  for (const creature of game.creatures(ids)) {
    if (ionizationOf(creature)) run(creature)
    else game.notice(`${creature.name} is not ionized.`)
  }
}

radiation5e.command('radiation.end', (game, { creatures }) =>
  eachIonized(game, creatures, (creature) => endIonization(game, creature, 'the GM’s ruling')),
)
radiation5e.command('radiation.saveNow', (game, { creatures }) =>
  eachIonized(game, creatures, (creature) => saveAgain(game, creature)),
)
