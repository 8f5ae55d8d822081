// The one way through: a state and commands in; a new state, events and patches out.
import { createDraft, enablePatches, finishDraft, type Patch } from 'immer'
import type { Id } from '../../../shared/basics'
import { jsonCopy } from '../../../shared/collections'
import type { Command } from '../../../shared/commands'
import { refuse } from '../../../shared/refusal'
import { finished, type Work } from '../../../shared/work'
import { DraftGame } from './draftGame'
import type { EngineDeps, Game } from './game'
import { readDraft } from './readDraft'
import { settle } from './settle'
import { continueSkips } from '../time/skips'
import type { Campaign, GameEvent } from './state'

enablePatches()

/** Copying this many takes a few milliseconds. */
const EVENTS_AT_ONCE = 2000

export interface Played {
  state: Campaign
  events: GameEvent[]
  patches: Patch[]
  inverse: Patch[]
  notices: string[]
  added: Id[]
  /** How many of the events came before the first die. */
  certain: number
}

export const systemIsOff = (name: string, id: string): never =>
  refuse(`${name} is off in this campaign. Turn it on in Settings, or with “system ${id} on”.`)

/** Carries out one command inside another, and leaves what follows from it to be settled with the rest. */
export function carryOut(game: Game, command: Command): void {
  const handles = ({ commands }: { commands: Map<string, unknown> }) => commands.has(command.type)
  const rule = game.book.running.find(handles)
  if (rule) return rule.commands.get(command.type)?.(game, command)
  const off = game.book.rules.find(handles) ?? refuse(`No rule in this campaign knows “${command.type}”.`)
  systemIsOff(off.info.name, off.id)
}

/** A step that changes nothing stays one. */
function noteActor({ state, deps: { actor } }: Game, before: Campaign): void {
  if (actor === before.actor || readDraft(state) === before) return
  if (actor) state.actor = actor
  else delete state.actor
}

/**
 * A command that fails throws, and the given state is never changed. Only a skip yields,
 * each time that the clock moves. After `moves` of them it is left where it stands, which only a dry run may ask for.
 */
export function* playing(
  before: Campaign,
  commands: readonly Command[],
  deps: EngineDeps,
  moves = Infinity,
): Work<Played> {
  let certain = Infinity
  let skipped = false
  const dice = (sides: number) => {
    certain = Math.min(certain, game.events.length)
    return deps.dice(sides)
  }
  const game: Game = new DraftGame(createDraft(before), { ...deps, dice })
  for (const command of commands) {
    carryOut(game, command)
    game.fireCampaign('commandRan')
    settle(game)
    // What a skip goes on to do is not the player's doing.
    if (deps.actor) for (const event of game.events) event.actor = deps.actor
    for (const share of continueSkips(game)) {
      if (--moves < 0) break
      skipped = true
      yield share
    }
  }
  noteActor(game, before)
  // Events may quote parts of the draft, which are revoked with it.
  const events: GameEvent[] = []
  for (let at = 0; at < game.events.length; at += EVENTS_AT_ONCE) {
    if (skipped && at > 0) yield 1
    events.push(...jsonCopy(game.events.slice(at, at + EVENTS_AT_ONCE)))
  }
  let changes: Pick<Played, 'patches' | 'inverse'> = { patches: [], inverse: [] }
  const state = finishDraft(game.state, (patches, inverse) => (changes = { patches, inverse }))
  return { state, events, ...changes, certain, notices: game.notices, added: game.added }
}

export const play = (before: Campaign, commands: readonly Command[], deps: EngineDeps): Played =>
  finished(playing(before, commands, deps))
