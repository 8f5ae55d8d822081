import { refuse } from '../../../shared/refusal'
import { concentrateOn, releaseIfIdle } from './concentration'
import { core } from '../engine/core'
import { statusesOf, stepsTo } from './effects'
import { addStatus, endStatus } from './statuses'

core.command('status.add', (game, command) => {
  const { creatures, name, rounds, seconds, until, save, heldBy, sameSpell, changes, secret } = command
  for (const change of changes ?? []) if ('dice' in change) game.roll(change.dice)
  if (name.toLowerCase() === 'exhaustion') refuse('Exhaustion has levels: set its level instead.')
  const holder = heldBy === undefined ? undefined : game.creature(heldBy)
  if (holder) concentrateOn(game, holder, name, sameSpell)
  const hidden = secret ?? !game.book.conditions.has(name.toLowerCase())
  for (const creature of game.creatures(creatures)) {
    const spec = {
      name,
      save,
      heldBy,
      changes: changes?.length ? changes : undefined,
      secret: hidden ? game.newId('tag:') : undefined,
    }
    addStatus(game, creature, spec, { rounds, seconds, until })
  }
  if (holder) releaseIfIdle(game, holder.id)
})

core.command('status.end', (game, { creatures, status: wanted }) => {
  const name = wanted.toLowerCase()
  for (const creature of game.creatures(creatures)) {
    const own = statusesOf(creature, game).filter(
      (status) => status.id === wanted || status.name.toLowerCase() === name,
    )
    // Where lighter causes add up to it, the latest of them goes.
    if (own.length === 0 && game.sheet(creature).has.has(name)) own.push(...stepsTo(name, creature, game).slice(-1))
    for (const { id } of own) endStatus(game, creature, id)
    const [cause] = game.sheet(creature).conditions.get(name) ?? []
    if (cause) game.notice(`${creature.name} is still ${name}, from ${cause.source}.`)
    else if (own.length === 0) game.notice(`${creature.name} is not ${wanted}.`)
  }
})
