import type { Verb } from '../../core/engine/line'
import { arrivalVerbs } from './arrivals'
import { campaignVerbs } from './campaign'
import { creatureVerbs } from './creatures'
import { fightVerbs } from './fight'
import { healthVerbs } from './health'
import { rollVerbs } from './rolls'
import { statusVerbs } from './statuses'
import { timeVerbs } from './time'

/** The commonest come first, since an empty command bar offers them in this order. */
export const CORE_VERBS: Verb[] = [
  ...healthVerbs,
  ...statusVerbs,
  ...arrivalVerbs,
  ...fightVerbs,
  ...rollVerbs,
  ...timeVerbs,
  ...creatureVerbs,
  ...campaignVerbs,
]
