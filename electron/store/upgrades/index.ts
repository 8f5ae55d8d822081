// Each topic has a file in this folder. They run in the order in which they are listed.
import { encounters } from './encounters'
import { abilityLoss } from './abilityLoss'
import { attacks } from './attacks'
import { carriedBadges } from './carriedBadges'
import { turnsDone } from './turnsDone'
import type { Upgrade } from './upgrade'

const TO_FORMAT_2: Upgrade[] = [turnsDone, abilityLoss, encounters, carriedBadges, attacks]

/** A list for each format after the first. */
export const UPGRADES: Upgrade[][] = [TO_FORMAT_2]
