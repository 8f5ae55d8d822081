// Each topic has a file in this folder. They run in the order in which they are listed.
import { encounters } from './encounters'
import type { Upgrade } from './upgrade'

const TO_FORMAT_2: Upgrade[] = [encounters]

/** A list for each format after the first. */
export const UPGRADES: Upgrade[][] = [TO_FORMAT_2]
