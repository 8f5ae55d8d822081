import { randomInt } from 'node:crypto'
import type { DiceSource } from '../core/rolls/dice'

export const fairDice: DiceSource = (sides) => randomInt(1, sides + 1)
