// A sudden Dangerous or Extreme dose.
import type { Id } from '../../../shared/basics'
import { alike } from '../../../shared/collections'
import { DOSES, type Dose } from '../../../shared/commands/rules/radiation-35e'
import { refuse } from '../../../shared/refusal'
import { isPresent } from '../../core/creatures/roster'
import { isSameName } from '../../core/engine/line'
import type { Game } from '../../core/engine/game'
import { die } from '../../core/combat/health'
import { strike } from '../../core/combat/hits'
import { readDraft } from '../../core/engine/readDraft'
import { isImmuneTo } from '../../core/creatures/sheet'
import { type Creature, type Offer } from '../../core/engine/state'
import { inZone } from '../../core/creatures/zones'
import { sicken } from './diseases'
import { doseIn, doseThroughSuit, instantOf, sourceOf, TABLE } from './doses'
import { undoLosses } from '../third-edition/abilityLoss'
import { canSicken, fortitude, radiation35e, record, REF, secretOf } from './rule'
import type { CreatureHook } from '../../core/engine/rule'

type Blast = { id: Id; dose: Dose }

const damage = radiation35e.roll<Blast>('blastDamage', {
  stands: (creature, _, world) => !isImmuneTo(creature, 'radiation', world),
  run: (game, creature, { total }, { id, dose }) =>
    strike(
      game,
      creature,
      { parts: [{ amount: total }], source: sourceOf(dose), rule: radiation35e.id },
      ({ event }) => {
        record.edit(creature).blast = { id, hit: event }
      },
    ),
})

function suffer(game: Game, creature: Creature, { id, dose }: Blast, passed: boolean): void {
  const { blast } = record.of(creature)
  // What the save brings belongs to the hit, and is taken back with it.
  game.within({ card: game.card, cause: blast?.id === id ? blast.hit : undefined }, () => {
    if (dose === 'extreme' || !passed) sicken(game, creature)
    if (dose === 'extreme' && !passed) die(game, creature, 'radiation')
  })
}

const save = radiation35e.roll<Blast>('blastSave', {
  stands: (creature, _, world) => canSicken(creature, world),
  grave: () => true,
  waived: (game, creature, blast) => suffer(game, creature, blast, true),
  run: (game, creature, { passed }, blast) => suffer(game, creature, blast, passed),
})

function irradiate(game: Game, creature: Creature, given: Dose): void {
  const instant = instantOf(doseThroughSuit(creature, given), game)
  if (creature.dead) return game.notice(`${creature.name} is dead.`)
  if (isImmuneTo(creature, 'radiation', game)) return game.notice(`${creature.name} is immune to radiation.`)
  if (!instant) return game.notice(`${creature.name}’s suit makes it an Average dose, which does nothing at once.`)
  const { dose, dice, dc } = instant
  const blast = { id: game.newId('x'), dose }
  const why = sourceOf(dose)
  damage.ask(game, creature, { kind: 'dice', dice, why, ref: REF, secret: secretOf(game, creature) }, blast)
  save.ask(game, creature, fortitude(dc, `${why}: ${dose === 'extreme' ? 'death' : 'sickness'}`, ['radiation']), blast)
}

radiation35e.command('dose.instant', (game, { creatures, dose }) => {
  if (!TABLE[dose].d6) refuse(`${sourceOf(dose)} does nothing at once. Give the time spent in it, such as 3h.`)
  for (const creature of game.creatures(creatures)) irradiate(game, creature, dose)
})

radiation35e.onCreature('exposed', (game, creature, exposure) => {
  const dose = DOSES.find((one) => isSameName(one, exposure.level ?? ''))
  // A lesser dose counts by the time spent in it, which only the GM knows.
  if (exposure.hazard !== 'radiation' || !dose || !TABLE[dose].d6) return
  exposure.handled = true
  irradiate(game, creature, dose)
})

const onEntry = radiation35e.offer<{ zone: Id; dose: Dose }>('entry', {
  expected: true,
  stands: (_, { zone, dose }, world) =>
    inZone(world, zone).length > 0 && doseIn(world.state.zones[zone]?.levels ?? {}) === dose,
  run: (game, _, { picked }, { dose }) => game.creatures(picked).forEach((creature) => irradiate(game, creature, dose)),
})

export const offerInstantDose: CreatureHook<'zoneEntered'> = (game, creature, zone) => {
  const dose = doseIn(zone.levels)
  if (!dose || !isPresent(creature) || !instantOf(doseThroughSuit(creature, dose), game)) return
  if (isImmuneTo(creature, 'radiation', game)) return
  // Those who enter together are one question.
  const isSame = ({ card, rule, data }: Offer) =>
    card === game.card && rule === radiation35e.id && alike(data, { zone: zone.id, dose })
  const open = Object.values(game.state.offers).find(isSame)
  if (open) return void open.picked?.push(creature.id)
  const why = `${sourceOf(dose)} in ${zone.name}`
  const text = 'Who takes an instant dose on the way in?'
  const offer = { why, text, choices: [{ id: 'expose', label: 'Expose them' }], picked: [creature.id] }
  onEntry.ask(game, creature, offer, { zone: zone.id, dose })
}

radiation35e.onCreature('takenBack', (game, creature, { event, rule }) => {
  if (rule !== radiation35e.id) return
  const own = record.edit(creature)
  undoLosses(creature, event)
  const sickFromOthers = own.caught.length > 0 || own.today?.outcome === 'failed'
  if (own.sick?.from === event && !sickFromOthers) delete own.sick
  if (own.blast?.hit !== event) return
  for (const { id, rule, data } of Object.values(readDraft(game.state.due))) {
    if (rule === radiation35e.id && (data as Partial<Blast> | null)?.id === own.blast.id) delete game.state.due[id]
  }
})
