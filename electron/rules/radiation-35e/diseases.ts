// Radiation sickness and the five diseases.
import { freeze } from 'immer'
import { DAY, type Ability, type Id } from '../../../shared/basics'
import { DISEASES, type Disease } from '../../../shared/commands/rules/radiation-35e'
import type { Game } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature } from '../../core/engine/state'
import { lose, rollLoss } from './losses'
import { DISEASE_TAG, eased, fortitude, radiation35e, record, REF, secretOf, type Caught } from './rule'

/** `drain` comes the first time, and `damage` each further time. */
const TABLE: Record<Disease, { name: string; drain: [string, Ability]; damage: [string, Ability][] }> = {
  nerve: { name: 'Nerve', drain: ['2d6', 'dex'], damage: [['1d6', 'dex']] },
  muscle: { name: 'Muscle', drain: ['2d6', 'str'], damage: [['1d6', 'str']] },
  skin: {
    name: 'Skin',
    drain: ['1d6', 'cha'],
    damage: [
      ['1d4', 'str'],
      ['1d4', 'dex'],
    ],
  },
  'vital-organ': { name: 'Vital Organ', drain: ['3d6', 'con'], damage: [['1d6', 'con']] },
  'sensory-organ': { name: 'Sensory Organ', drain: ['2d6', 'wis'], damage: [] },
}

export const SICKNESS = 'Radiation sickness'
export const FURTHER_DC = 18

export const diseaseName = (disease: Disease, further = false): string =>
  `${further ? 'Further ' : ''}${TABLE[disease].name} Degradation`

const sickened = radiation35e.event('sickened', {
  gm: (_, { who }) => `${who} has radiation sickness`,
  players: (_, { who }) => `${who} came down with radiation sickness`,
  topic: 'Radiation',
  moment: true,
  tone: 'radiation',
  ref: REF,
})

const caught = radiation35e.event<Pick<Caught, 'disease' | 'further'>>('caught', {
  lasting: () => true,
  gm: ({ disease, further }, { who }) => `${who} suffers ${diseaseName(disease, further)}`,
  players: ({ disease, further }, { who }) => `${who} suffered ${diseaseName(disease, further)}`,
  topic: 'Radiation',
  moment: true,
  tone: 'radiation',
  ref: REF,
})

const senseLost = radiation35e.event<'blinded' | 'deafened'>('senseLost', {
  lasting: () => true,
  gm: (state, { who }) => `${who} is ${state} for good`,
  players: (state, { who }) => `${who} was ${state}`,
  topic: 'Radiation',
  tone: 'bad',
})

const mindToday = radiation35e.event<boolean>('confusion', {
  gm: (confused, { who }) => `${who} is ${confused ? 'confused today' : 'no longer confused'}`,
  players: (confused, { who }) => (confused ? `${who} is confused` : undefined),
})

function fallSick(game: Game, creature: Creature): void {
  if (record.of(creature).sick) return
  record.edit(creature).sick = { from: game.cause }
  sickened.emit(game, creature, null, { secret: secretOf(game, creature) })
}

export function sicken(game: Game, creature: Creature): void {
  fallSick(game, creature)
  rollLoss(game, creature, '1d6', { ability: 'con', kind: 'damage', source: SICKNESS, from: game.cause })
}

export const caughtOf = (creature: Creature, which: Id) => record.of(creature).caught.find(({ id }) => id === which)
const stillHas = (creature: Creature, which: Id) => !!caughtOf(creature, which)

function suffer(creature: Creature, which: Id, suffers: Caught['suffers']): void {
  const own = record.edit(creature)
  const amended = readDraft(own.caught).map((one) => (one.id === which ? { ...one, suffers } : one))
  own.caught = freeze(amended, true)
}

const clearHead = radiation35e.roll<Id>('confusion', {
  stands: stillHas,
  run: (game, creature, { passed }, which) => {
    if (passed === !caughtOf(creature, which)?.suffers) return
    suffer(creature, which, passed ? undefined : 'confused')
    mindToday.emit(game, creature, !passed)
  },
})

function saveAgainstConfusion(game: Game, creature: Creature): void {
  const nerve = record.of(creature).caught.find(({ disease, further }) => further && disease === 'nerve')
  if (!nerve) return
  clearHead.ask(
    game,
    creature,
    fortitude(eased(FURTHER_DC, game), 'Nerve Degradation: confused for the day', [DISEASE_TAG]),
    nerve.id,
  )
  nextConfusion.set(game, creature, DAY - (game.state.clock % DAY), null)
}

export const nextConfusion = radiation35e.timer('confusion', {
  phase: 'save',
  label: () => 'save against confusion',
  run: saveAgainstConfusion,
})

const senseRoll = radiation35e.roll<Id>('whichSense', {
  stands: stillHas,
  run: (game, creature, { total }, which) => {
    const state = total <= 3 ? 'blinded' : 'deafened'
    suffer(creature, which, state)
    senseLost.emit(game, creature, state)
  },
})

const keepSenses = radiation35e.roll<Id>('senses', {
  stands: stillHas,
  grave: () => true,
  run: (game, creature, { passed }, which) => {
    if (passed) return
    const options = ['Sight', 'Sight', 'Sight', 'Hearing', 'Hearing', 'Hearing']
    const secret = secretOf(game, creature)
    senseRoll.ask(
      game,
      creature,
      { kind: 'table', dice: '1d6', options, why: 'The sense lost', ref: REF, secret },
      which,
    )
  },
})

export function catchDisease(game: Game, creature: Creature, disease: Disease): void {
  const own = record.edit(creature)
  const times = own.caught.filter((one) => one.disease === disease).length
  const further = times > 0
  const id = game.newId('d')
  own.caught = freeze([...readDraft(own.caught), { id, disease, further }], true)
  caught.emit(game, creature, { disease, further }, { secret: secretOf(game, creature) })
  const origin = { source: diseaseName(disease), from: id }
  if (!further) {
    const [dice, ability] = TABLE[disease].drain
    if (disease === 'skin') own.scarredBy ??= id
    return rollLoss(game, creature, dice, { ...origin, ability, kind: 'drain' })
  }
  if (disease === 'nerve' && times === 1) saveAgainstConfusion(game, creature)
  if (disease === 'sensory-organ')
    keepSenses.ask(
      game,
      creature,
      fortitude(eased(FURTHER_DC, game), `${origin.source}: a sense is lost`, [DISEASE_TAG]),
      id,
    )
  if (disease === 'vital-organ') lose(game, creature, { ...origin, ability: 'con', kind: 'drain', points: 1 })
  for (const [dice, ability] of TABLE[disease].damage)
    rollLoss(game, creature, dice, { ...origin, ability, kind: 'damage' })
}

const diseaseRoll = radiation35e.roll<{ afterSix: boolean }>('disease', {
  run: (game, creature, { total }, { afterSix }) => {
    const disease = DISEASES[total - 1]
    if (disease) return catchDisease(game, creature, disease)
    rollDisease(game, creature, true)
    if (!afterSix) rollDisease(game, creature, true)
  },
})

export function rollDisease(game: Game, creature: Creature, afterSix = false): void {
  const options = [...DISEASES.map((disease) => TABLE[disease].name), afterSix ? 'Roll again' : 'Roll twice']
  const secret = secretOf(game, creature)
  diseaseRoll.ask(
    game,
    creature,
    { kind: 'table', dice: '1d6', options, why: 'Disease', ref: REF, secret },
    { afterSix },
  )
}
