// Remove disease, and the GM's own ways to give, change or end an illness.
import type { Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import type { Game } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature } from '../../core/engine/state'
import { undoLosses } from '../third-edition/abilityLoss'
import { radiation35e, record, secretOf } from './rule'
import { catchDisease, caughtOf, diseaseName, nextConfusion, rollDisease, sicken } from './diseases'

const freed = radiation35e.event<string>('freed', {
  gm: (what, { who }) => `${who} is free of ${what}`,
  players: (what, { who }) => `${who} is free of ${what}`,
  topic: 'Radiation',
  tone: 'good',
})

function undoCatching(game: Game, creature: Creature, which: Id): void {
  const { disease, further } = caughtOf(creature, which) ?? refuse(`${creature.name} no longer has that disease.`)
  const own = record.edit(creature)
  if (own.caught.findLast((one) => one.disease === disease)?.id !== which)
    refuse(`Undo the latest ${diseaseName(disease, true)} first.`)
  own.caught = readDraft(own.caught).filter(({ id }) => id !== which)
  if (own.scarredBy === which) delete own.scarredBy
  if (!own.caught.some((one) => one.further && one.disease === 'nerve')) nextConfusion.clear(game, creature)
  undoLosses(creature, which)
  freed.emit(game, creature, diseaseName(disease, further), { secret: secretOf(game, creature) })
}

radiation35e.command('disease.undo', (game, { creature, which }) => undoCatching(game, game.creature(creature), which))

radiation35e.command('disease.catch', (game, { creature: id, disease, instead }) => {
  const creature = game.creature(id)
  if (instead) undoCatching(game, creature, instead)
  if (disease) catchDisease(game, creature, disease)
  else rollDisease(game, creature)
})

radiation35e.command('disease.liftPenalty', (game, { creatures }) => {
  for (const creature of game.creatures(creatures)) {
    if (!record.of(creature).scarredBy) refuse(`${creature.name} has no penalty from ${diseaseName('skin')}.`)
    delete record.edit(creature).scarredBy
    freed.emit(game, creature, `the −2 from ${diseaseName('skin')}`, { secret: secretOf(game, creature) })
  }
})

radiation35e.command('sickness.set', (game, { creatures, on }) => {
  for (const creature of game.creatures(creatures)) {
    if (on) sicken(game, creature)
    else if (!record.of(creature).sick) game.notice(`${creature.name} has no radiation sickness.`)
    else {
      delete record.edit(creature).sick
      freed.emit(game, creature, 'radiation sickness', { secret: secretOf(game, creature) })
    }
  }
})

function removeDisease(game: Game, creature: Creature, what: string): void {
  freed.emit(game, creature, what, { secret: secretOf(game, creature) })
  const own = record.edit(creature)
  own.caught = []
  own.addition = 0
  if (own.today?.outcome === 'passed') delete own.today.outcome
  delete own.sick
  delete own.secret
  nextConfusion.clear(game, creature)
}

radiation35e.onCreature('cured', (game, creature, { cure, curables, tooWeak }) => {
  const { sick, caught: diseases, addition, today } = record.of(creature)
  const ill = !!sick || diseases.length > 0
  if (cure !== 'disease') {
    if (sick) tooWeak.push(`${creature.name}’s radiation sickness takes remove disease.`)
    return
  }
  if (!ill && addition === 0 && today?.outcome !== 'passed') return
  const what = ill ? 'radiation sickness and disease' : 'built-up radiation'
  curables.push({ id: radiation35e.id, label: 'Radiation', end: () => removeDisease(game, creature, what) })
})
