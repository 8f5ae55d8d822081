import { applyPatches, freeze } from 'immer'
import { newCampaign, type Campaign, type GameEvent } from '../core/engine/state'
import type { History, Step } from './history'

type SessionStep = Omit<Step, 'state'> & { session: number }

/** A history that is never stored: for scripts, forecasts and trials. */
export class MemoryHistory implements History {
  state: Campaign
  private readonly done: SessionStep[] = []
  private undone: SessionStep[] = []
  private readonly sessions = new Map<number, GameEvent[]>()

  constructor(state = newCampaign('Script')) {
    this.state = freeze(state, true)
  }

  get canUndo(): boolean {
    return this.done.length > 0
  }

  get canRedo(): boolean {
    return this.undone.length > 0
  }

  commit({ state, events, patches, inverse }: Step): void {
    this.undone = []
    this.keep({ events, patches, inverse, session: this.state.session })
    this.state = state
  }

  undo(): GameEvent[] {
    const step = this.done.pop()
    if (!step) return []
    this.undone.push(step)
    this.events(step.session).length -= step.events.length
    this.state = applyPatches(this.state, step.inverse)
    return step.events
  }

  redo(): GameEvent[] {
    const step = this.undone.pop()
    if (!step) return []
    this.keep(step)
    this.state = applyPatches(this.state, step.patches)
    return step.events
  }

  events(session: number): GameEvent[] {
    const events = this.sessions.get(session) ?? []
    this.sessions.set(session, events)
    return events
  }

  private keep(step: SessionStep): void {
    this.done.push(step)
    const events = this.events(step.session)
    for (const event of step.events) events.push(event)
  }
}
