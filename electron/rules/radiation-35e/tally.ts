// Long-term exposure: today's tally, the save when a limit is passed, and the DC that rises from day to day.
import { DOSES, type Dose } from '../../../shared/commands/rules/radiation-35e'
import { durationText } from '../../../shared/words'
import { everyone, isPresent } from '../../core/creatures/roster'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature } from '../../core/engine/state'
import { rollDisease, sicken } from './diseases'
import { ambient, dailyDc, doseThroughSuit, rankOf, sourceOf, TABLE } from './doses'
import { canSicken, fortitude, radiation35e, record, type Today } from './rule'

const todayOf = (game: Game, creature: Creature): Today =>
  (record.edit(creature).today ??= { day: game.state.day, tally: {} })

export const timeAt = (creature: Creature, dose: Dose): number => record.of(creature).today?.tally[dose] ?? 0

/** The doses whose limits can still call for a save today, up to this one. */
function openDoses(creature: Creature, upTo: Dose | undefined): Dose[] {
  const { today } = record.of(creature)
  return today?.outcome === 'failed' ? [] : DOSES.slice(rankOf(today?.savedAgainst) + 1, rankOf(upTo) + 1)
}

/** The first limit that more time at this dose would pass. It takes a second more than the limit. */
export function nextLimit(creature: Creature, at: Dose | undefined): { dose: Dose; seconds: number } | undefined {
  return openDoses(creature, at)
    .map((dose) => ({ dose, seconds: TABLE[dose].limit + 1 - timeAt(creature, dose) }))
    .toReversed()
    .toSorted((a, b) => a.seconds - b.seconds)[0]
}

const dailySave = radiation35e.roll<{ day: number }>('daily', {
  stands: (creature, { day }, world) => {
    const { today } = record.of(creature)
    const lapsed = day === world.state.day && (!today?.savedAgainst || today.outcome === 'failed')
    return !lapsed && canSicken(creature, world)
  },
  grave: () => true,
  run: (game, creature, { passed }, { day }) => {
    const own = record.edit(creature)
    // A fight's rounds can carry an unanswered save past midnight.
    if (day === game.state.day) todayOf(game, creature).outcome = passed ? 'passed' : 'failed'
    else if (passed) own.addition++
    if (passed) return
    own.addition = 0
    sicken(game, creature)
    rollDisease(game, creature)
  },
})

function saveIfOver(game: Game, creature: Creature): void {
  const dose = openDoses(creature, 'extreme').findLast((one) => timeAt(creature, one) > TABLE[one].limit)
  if (!dose) return
  todayOf(game, creature).savedAgainst = dose
  const why = `${sourceOf(dose)}, over ${durationText(TABLE[dose].limit)} today`
  dailySave.ask(game, creature, fortitude(dailyDc(creature, dose, game), why, ['radiation']), { day: game.state.day })
}

function addTime(game: Game, creature: Creature, dose: Dose, seconds: number): void {
  const { tally } = todayOf(game, creature)
  for (const lighter of DOSES.slice(0, rankOf(dose) + 1)) tally[lighter] = (tally[lighter] ?? 0) + seconds
}

const exposureOf = (creature: Creature, world: World): Dose | undefined => {
  const dose = creature.zones.length > 0 ? ambient(creature, world) : undefined
  return dose && canSicken(creature, world) ? dose : undefined
}

export const limitTimer = radiation35e.timer<Dose>('limit', {
  phase: 'save',
  label: (dose, creature, world) => `${sourceOf(dose)} save, DC ${dailyDc(creature, dose, world)}`,
  run: saveIfOver,
})

/** Whatever changed (the zone, the suit, the tally, the day), the timer points at the next limit again. */
export function aimTimer(game: Game, creature: Creature): void {
  const seen = readDraft(creature)
  const next = nextLimit(seen, exposureOf(seen, game))
  const aimed = limitTimer.left(game, seen) === next?.seconds && limitTimer.find(game, seen)?.data === next?.dose
  if (aimed) return
  if (next) limitTimer.set(game, creature, next.seconds, next.dose)
  else limitTimer.clear(game, creature)
}

radiation35e.onCreature('sheetChanged', aimTimer)

radiation35e.onCampaign('elapsed', (game, { seconds }) => {
  for (const one of everyone(game)) {
    const dose = isPresent(one) ? exposureOf(one, game) : undefined
    if (dose) addTime(game, game.creature(one.id), dose, seconds)
  }
})

function closePastDays(game: Game): void {
  for (const one of everyone(game)) {
    const { today } = record.of(one)
    if (!today || today.day === game.state.day) continue
    const own = record.edit(game.creature(one.id))
    if (today.outcome === 'passed') own.addition++
    delete own.today
  }
}

radiation35e.onCampaign('midnight', closePastDays)
radiation35e.onCampaign('turnedOn', closePastDays)

const dosed = radiation35e.event<{ dose: Dose; seconds: number }>('dosed', {
  gm: ({ dose, seconds }, { who }) => `${who} took ${durationText(seconds)} of ${sourceOf(dose)}`,
  topic: 'Radiation',
  tone: 'radiation',
})

radiation35e.command('dose.time', (game, { creatures, dose: given, seconds }) => {
  for (const creature of game.creatures(creatures)) {
    const dose = doseThroughSuit(creature, given)
    if (creature.dead) game.notice(`${creature.name} is dead.`)
    else if (!canSicken(creature, game)) game.notice(`${creature.name} cannot be sickened by radiation.`)
    else if (!dose) game.notice(`${creature.name}’s suit keeps out an Insignificant dose.`)
    else {
      addTime(game, creature, dose, seconds)
      dosed.emit(game, creature, { dose, seconds })
      saveIfOver(game, creature)
    }
  }
})

const corrected = radiation35e.event<{ addition: number; clearToday?: boolean }>('corrected', {
  gm: ({ addition, clearToday }, { who }) =>
    `${who}’s radiation DC is at +${addition}${clearToday ? ', and today’s tally is cleared' : ''}`,
})

radiation35e.command('dose.edit', (game, { creatures, addition, clearToday }) => {
  for (const creature of game.creatures(creatures)) {
    const own = record.edit(creature)
    own.addition = addition ?? own.addition
    if (clearToday) delete own.today
    corrected.emit(game, creature, { addition: own.addition, clearToday })
  }
})
