// The GM's say over injuries: calling for one, and changing a result in place.
import type { Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import { durationText } from '../../../shared/words'
import { systemIsOff } from '../../core/engine/engine'
import type { Game } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import { endInjury, festers, heals, injuryOn, kills, waiveInjury } from './course'
import { tellDetail } from './events'
import { injure } from './onset'
import { injuries } from './rule'
import { askInjury, askTable } from './severity'
import { KINDS, ROWS, tableOf, type Kind } from './table'
import { amputate } from './tending'

function living(game: Game, ids: Id[]) {
  return game.creatures(ids).filter((creature) => {
    if (!game.book.applies(injuries.id, creature)) systemIsOff(injuries.info.name, injuries.id)
    if (creature.dead) game.notice(`${creature.name} is dead, and the dead roll no injuries.`)
    return !creature.dead
  })
}

const kindOf = (given: string): Kind =>
  KINDS.find((kind) => kind === given) ?? refuse(`There is no injury called “${given}”.`)

function find(game: Game, { creature: id, injury: wanted }: { creature: Id; injury: Id }) {
  const creature = game.creature(id)
  return { creature, injury: injuryOn(creature, wanted) ?? refuse(`${creature.name} no longer has that injury.`) }
}

injuries.command('injury.roll', (game, { creatures, table }) => {
  for (const creature of living(game, creatures)) {
    if (table) askTable(game, creature, table)
    else askInjury(game, creature)
  }
})

injuries.onCreature('exposed', (game, creature, exposure) => {
  if (exposure.hazard !== 'injury') return
  exposure.handled = true
  if (exposure.level === 'minor' || exposure.level === 'major') askTable(game, creature, exposure.level)
  else askInjury(game, creature)
})

injuries.command('injury.add', (game, { creatures, kind, side }) => {
  for (const creature of living(game, creatures)) injure(game, creature, kindOf(kind), side)
})

injuries.command('injury.replace', (game, command) => {
  const { creature, injury } = find(game, command)
  const old = readDraft(injury)
  // The new result still follows from the same hit, and goes if that is taken back.
  game.within({ cause: old.cause }, () => {
    waiveInjury(game, creature, old)
    if (command.kind) injure(game, creature, kindOf(command.kind))
    else if (!command.waive) askTable(game, creature, tableOf(old.kind))
  })
})

injuries.command('injury.end', (game, command) => {
  const { creature, injury } = find(game, command)
  endInjury(game, creature, injury.id)
})

injuries.command('injury.amputate', (game, command) => {
  const { creature, injury } = find(game, command)
  amputate(game, creature, injury.id, command.limb)
})

injuries.command('injury.edit', (game, command) => {
  const { creature, injury } = find(game, command)
  const { side, limbs, shield, prosthesis, madness, passed, failed, seconds, daily } = command
  const { id, kind } = injury
  const row = ROWS[kind]
  const said: string[] = []
  const change = (fits: unknown, lacks: string, values: Partial<typeof injury>, detail: string) => {
    if (!fits) refuse(`${row.name} ${lacks}.`)
    Object.assign(injury, values)
    said.push(detail)
  }
  if (side) change(row.part, 'has no side', { side }, `on the ${side}`)
  if (limbs) change(kind === 'sliced-in-half', 'takes no pair of limbs', { limbs }, `both ${limbs}`)
  if (madness) change(row.madness, 'brings no madness', { madness }, madness)
  if (shield !== undefined) {
    change(row.part === 'arm', 'has no bearing on a shield', { shield }, `${shield ? 'a' : 'no'} shield on that arm`)
  }
  if (prosthesis !== undefined) {
    const fits = row.prosthesis || kind === 'severed-finger'
    change(fits, 'takes no prosthesis', { prosthesis }, `${prosthesis ? 'a' : 'no'} prosthesis`)
  }
  const counted = row.tend?.failures
  if (passed !== undefined) change(counted, 'counts no checks', { passed }, `${passed} passed`)
  if (failed !== undefined) change(counted, 'counts no checks', { failed, pastSaving: false }, `${failed} failed`)
  if (failed !== undefined) kills.clear(game, creature, id)
  if (daily === false) change(true, '', { carer: undefined }, 'no longer tended each day')
  if (seconds) {
    const timer = [kills, festers].find((one) => one.find(game, creature, id)) ?? heals
    timer.set(game, creature, seconds, id, id)
    said.push(`${durationText(seconds)} left`)
  }
  if (said.length > 0) tellDetail(game, creature, injury, said.join(', '))
})
