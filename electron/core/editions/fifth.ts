import { editionOf } from '../../../shared/editions'
import type { Change } from '../../../shared/effects'
import { bonus, disadvantage } from '../creatures/changes'
import { conditionsFrom } from './conditions'
import { CONDITIONS_35 } from './conditions35'
import { CONDITIONS_2014, CONDITIONS_2024 } from './conditions5e'
import type { EditionRules } from './editionRules'
import { xpOf5e, xpToReach5e } from './experience'

const EXHAUSTION_2014: Change[][] = [
  [disadvantage('check')],
  [{ kind: 'speedHalved' }],
  [disadvantage('attack'), disadvantage('save')],
  [{ kind: 'maxHpHalved' }],
  [{ kind: 'speedCap', at: 0 }],
]

export const RULES_2014: EditionRules = {
  ...editionOf('2014'),
  conditions: conditionsFrom(CONDITIONS_2014, CONDITIONS_35),
  ladders: [],

  naturalsDecideSaves: false,
  passiveSkills: ['perception', 'insight', 'investigation'],
  skillFor: { hiding: 'stealth', firstAid: 'medicine', noticing: ['perception', 'investigation'] },
  concentrationRoll: { kind: 'save' },
  concentrationDc: (damage) => Math.max(10, Math.floor(damage / 2)),

  modifierBreaksInitiativeTies: false,
  readiedActionIsReaction: true,
  surpriseCostsTurn: true,
  startsFlatFooted: false,

  confirmsCriticals: false,
  criticalDoubles: 'dice',
  vulnerabilityFactor: 2,
  leastDamage: 0,
  immuneToCriticals: [],
  immuneToPoison: [],
  evasionEndsWith: [],

  hasDeathSaves: true,
  lowestHp: 0,
  unconsciousAt: 0,
  massiveDamageFrom: Infinity,
  hpFollowsConstitution: false,
  regeneratesWhenDown: false,
  hasOtherHarm: false,
  curesEndOneThing: true,

  hasExhaustionLevels: true,
  exhaustionCondition: () => 'exhaustion',
  exhaustionChanges: (level) => EXHAUSTION_2014.slice(0, level).flat(),
  exhaustionOnRevival: (level) => Math.min(5, level),
  hasLongRests: true,
  hitDiceRegained: (total) => Math.max(1, Math.floor(total / 2)),
  leastPerHitDie: 0,

  levelIsCr: true,
  xpFor: xpOf5e,
  xpToReach: xpToReach5e,
}

export const RULES_2024: EditionRules = {
  ...RULES_2014,
  evasionEndsWith: ['incapacitated'],
  ...editionOf('2024'),
  conditions: conditionsFrom(CONDITIONS_2024, CONDITIONS_35),
  concentrationDc: (damage) => Math.min(30, RULES_2014.concentrationDc(damage)),
  surpriseCostsTurn: false,
  hitDiceRegained: (total) => total,
  leastPerHitDie: 1,
  exhaustionChanges: (level) => (level > 0 ? [bonus(-2 * level, 'any'), { kind: 'speed', by: -5 * level }] : []),
  exhaustionOnRevival: (level) => Math.max(0, level - 1),
}
