import { Rule } from '../../core/engine/rule'
import type { Id } from '../../../shared/basics'
import type { Coins } from './coins'

export const rewards = new Rule({ id: 'rewards', name: 'Rewards', about: '', always: true })

export const usesMilestones = rewards.switch('milestones', 'Characters level up by milestones, and keep no XP', false)
export const MILESTONES = `${rewards.id}/milestones`

/** How the summaries file whatever is gained. */
export const GAINED = { topic: 'Rewards', tone: 'good' } as const

export interface Item {
  id: Id
  name: string
  count: number
  /** The id of the supply that it counts, such as a med kit. */
  supply?: string
}

/** What a fight left, until the GM hands it out or leaves it. `from` is the fight's name, or the encounter's. */
export type Spoils = { id: Id; from: string } & ({ xp: number; heroes: Id[] } | { treasure: string; encounter?: Id })

export const hoard = rewards.records<{ coins: Coins; items: Item[]; spoils: Spoils[] }>(() => ({
  coins: {},
  items: [],
  spoils: [],
}))
