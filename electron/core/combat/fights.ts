// Starting, pausing and ending fights.
import { LAIR, type Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import type { Kind } from '../../../shared/views/gm'
import { listed, plural } from '../../../shared/words'
import { atTable, everyone, idsOf, inFight, isCharacter, isPresent, takesTurns, isHidden } from '../creatures/roster'
import { leaveToClock, returnToTurns } from '../creatures/turnPoints'
import { passTime } from '../time/clock'
import { core } from '../engine/core'
import { removeCreatures } from '../creatures/creatures'
import type { Game, World } from '../engine/game'
import { callInitiative, owesInitiative, rollInitiative, withoutInitiative } from './initiative'
import { joinTable, leaveTable, seat } from './order'
import { readDraft } from '../engine/readDraft'
import { sheetOf } from '../creatures/sheet'
import { stepOf } from '../rolls/rolls'
import { breakOffSkips } from '../time/skips'
import { newFight, type DueRoll, type Offer } from '../engine/state'
import { syncTimers } from '../time/timers'
import { freeCaptives, isBeaten, settleXp } from './overcome'
import { beginRound, passTurn } from './turns'

export interface Fighter {
  id: Id
  kind: Kind
  hp: number
  maxHp: number
  hidden: boolean
}

/** A fight as it begins, or is taken up again. */
export interface FightOpening {
  fight: Id
  name: string
  fighters: Fighter[]
  resumed?: boolean
  /** The round that it is taken up in. */
  round?: number
}

export const fightStarted = core.event<FightOpening>('fightStarted', {
  gm: ({ name, resumed }) => `${name || 'The fight'} ${resumed ? 'goes on' : 'begins'}`,
  heading: true,
})

export const fightPaused = core.event<{ fight: Id; name: string }>('fightPaused', {
  gm: ({ name }) => `${name || 'The fight'} is paused`,
  heading: true,
})

export const fightEnded = core.event<{
  fight: Id
  name: string
  rounds: number
  xp: number
  each: number
  heroes?: Id[]
}>('fightEnded', {
  gm: ({ name, rounds, xp, each }) =>
    `${name || 'The fight'} ends after ${plural(rounds, 'round')}${xp > 0 ? `: ${xp.toLocaleString('en')} XP, ${each.toLocaleString('en')} each` : ''}`,
  heading: true,
})

const tallied = core.event<{ dealt: number; took: number }>('tally', {
  gm: ({ dealt, took }, { who }) => `${who} dealt ${dealt} and took ${took}`,
})

export function openingOf(world: World, resumed?: boolean): FightOpening {
  const { id: fight, name, reached } = world.state.fight
  const fighters = atTable(world)
    .filter(isPresent)
    .map((one) => ({
      id: one.id,
      kind: one.kind,
      hp: one.hp,
      maxHp: sheetOf(one, world).maxHp.value,
      hidden: isHidden(one),
    }))
  return { fight, name, fighters, ...(resumed && { resumed, round: reached }) }
}

const announce = (game: Game, resumed?: boolean) => void fightStarted.emit(game, null, openingOf(game, resumed))

/** "Pump Hulk and Ghoul" */
function foesOf(game: Game): string {
  const families = [
    ...new Set(
      atTable(game)
        .filter(({ kind }) => kind === 'monster')
        .map(({ family }) => family),
    ),
  ]
  return listed(families.length > 3 ? [...families.slice(0, 2), 'others'] : families)
}

function beginFight(game: Game): void {
  rollInitiative(game, withoutInitiative(game))
  freeCaptives(game)
  announce(game)
  beginRound(game)
  game.fireCampaign('fightStarted')
  for (const creature of game.creatures(idsOf(atTable(game).filter(isPresent))))
    game.fireCreature('rolledInitiative', creature)
  passTurn(game)
}

core.command('fight.start', (game, { name, ask }) => {
  if (inFight(game)) refuse('A fight is already running. End it or pause it first.')
  if (!atTable(game).some(({ id }) => takesTurns(id, game)))
    refuse('Nobody is here to fight. Add characters or monsters first.')
  breakOffSkips(game)
  if (name) game.state.fight.name = name
  const waits = ask && callInitiative(game, withoutInitiative(game), true)
  if (!waits) beginFight(game)
})

core.onCampaign('initiativeIn', (game) => game.within({}, () => beginFight(game)))

/** Takes away the offers that hold only in the fight that has just gone. */
function withdrawOffers(game: Game): Offer[] {
  const lapsed = Object.values(readDraft(game.state.offers)).filter(({ thisTurn, rule, step, creature, data }) => {
    const owner = game.state.creatures[creature]
    return thisTurn || (owner && game.book.rule(rule)?.offerSteps.get(step)?.stands?.(owner, data, game) === false)
  })
  for (const { id } of lapsed) delete game.state.offers[id]
  return lapsed
}

function withdrawRolls(game: Game): DueRoll[] {
  const lapsed = Object.values(readDraft(game.state.due)).filter((roll) => {
    const owner = game.state.creatures[roll.creature]
    return owner && stepOf(roll, game)?.stands?.(owner, roll.data, game) === false
  })
  for (const { id } of lapsed) delete game.state.due[id]
  return lapsed
}

/** Returns what went with the fight. */
function clearTable(game: Game, staying: Id[]) {
  game.state.fight = newFight(game.newId('f'), staying)
  return {
    clock: game.state.clock,
    offers: withdrawOffers(game),
    rolls: withdrawRolls(game),
    turnPoints: leaveToClock(game),
  }
}

core.command('fight.end', (game) => {
  if (!inFight(game)) refuse('No fight is running.')
  game.fireCampaign('leavingScene', readDraft(game.state.fight.order))
  const { id, name, reached, tally, initiative } = readDraft(game.state.fight)
  const table = atTable(game)
  const fallen = table.filter((one) => isBeaten(game, one))
  const heroes = table.filter((one) => isCharacter(one) && (!one.absent || one.id in initiative))
  const xp = settleXp(game, heroes)
  fightEnded.emit(game, null, {
    fight: id,
    name,
    rounds: reached,
    xp,
    each: Math.floor(xp / Math.max(1, heroes.length)),
    heroes: idsOf(heroes),
  })
  for (const one of table) {
    const own = tally[one.id]
    if (own && one.kind !== 'monster') tallied.emit(game, one, own)
  }
  clearTable(game, idsOf(table))
  removeCreatures(game, idsOf(fallen), true)
  game.fireCampaign('fightEnded')
  passTime(game, 0)
})

function setWaiting(game: Game, ids: readonly Id[], waiting: boolean): void {
  for (const creature of game.creatures(ids.filter((id) => game.state.creatures[id]?.kind === 'monster'))) {
    creature.waiting = waiting
    syncTimers(game, creature)
  }
}

export function pauseFight(game: Game): void {
  game.fireCampaign('leavingScene', readDraft(game.state.fight.order))
  const fight = readDraft(game.state.fight)
  const name = fight.name || foesOf(game)
  const staying = idsOf(atTable(game).filter(({ kind }) => kind !== 'monster'))
  if (fight.round > 0) fightPaused.emit(game, null, { fight: fight.id, name })
  setWaiting(game, fight.order, true)
  const aside = clearTable(game, staying)
  game.state.paused[fight.id] = { ...fight, name, unnamed: !fight.name || undefined, aside }
}

core.command('fight.pause', (game) => (inFight(game) ? pauseFight(game) : refuse('No fight is running.')))

core.command('fight.resume', (game, { fight: id }) => {
  const { aside, unnamed, ...fight } = readDraft(game.state.paused[id]) ?? refuse('That fight is no longer paused.')
  if (inFight(game) || atTable(game).some(({ kind }) => kind === 'monster')) pauseFight(game)
  const here = atTable(game)
  delete game.state.paused[id]
  breakOffSkips(game)
  game.state.fight = structuredClone({ ...fight, name: unnamed ? '' : fight.name })
  // Only its own monsters wait for it. The party is whoever is at the table now.
  const belongs = new Set([LAIR, ...idsOf(here), ...idsOf(everyone(game).filter(({ waiting }) => waiting))])
  setWaiting(
    game,
    fight.order.filter((one) => belongs.has(one)),
    false,
  )
  if (aside) {
    returnToTurns(game, aside.turnPoints, aside.clock)
    for (const roll of aside.rolls) if (roll.creature in game.state.creatures) game.state.due[roll.id] = roll
    for (const offer of aside.offers) if (offer.creature in game.state.creatures) game.state.offers[offer.id] = offer
  }
  if (fight.round > 0) announce(game, true)
  leaveTable(
    game,
    fight.order.filter((one) => !belongs.has(one)),
  )
  joinTable(
    game,
    here.filter((one) => !(one.id in fight.initiative) && isPresent(one) && !owesInitiative(game, one)),
  )
  seat(game, idsOf(here))
})
