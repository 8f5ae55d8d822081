import { editionOf } from '../../../shared/editions'
import { conditionsFrom } from './conditions'
import { CONDITIONS_35, LADDERS_35 } from './conditions35'
import { CONDITIONS_2014 } from './conditions5e'
import type { EditionRules } from './editionRules'
import { xpOf35 } from './experience'

export const RULES_35: EditionRules = {
  ...editionOf('3.5'),
  conditions: conditionsFrom(CONDITIONS_35, CONDITIONS_2014, LADDERS_35),
  ladders: LADDERS_35,

  naturalsDecideSaves: true,
  passiveSkills: ['spot', 'listen', 'sense motive'],
  skillFor: { hiding: 'hide', firstAid: 'heal', noticing: ['spot', 'search', 'listen'] },
  concentrationRoll: { kind: 'check', skill: 'concentration' },
  concentrationDc: (damage) => 10 + damage,

  modifierBreaksInitiativeTies: true,
  readiedActionIsReaction: false,
  surpriseCostsTurn: true,
  startsFlatFooted: true,

  confirmsCriticals: true,
  criticalDoubles: 'weapon',
  vulnerabilityFactor: 1.5,
  leastDamage: 1,
  immuneToCriticals: ['construct', 'elemental', 'incorporeal', 'ooze', 'plant', 'swarm', 'undead'],
  immuneToPoison: ['construct', 'elemental', 'ooze', 'plant', 'undead'],
  evasionEndsWith: ['helpless'],

  hasDeathSaves: false,
  lowestHp: -10,
  unconsciousAt: -1,
  massiveDamageFrom: 50,
  hpFollowsConstitution: true,
  regeneratesWhenDown: true,
  hasOtherHarm: true,
  curesEndOneThing: false,

  hasExhaustionLevels: false,
  exhaustionCondition: (level) => (level > 1 ? 'exhausted' : 'fatigued'),
  exhaustionChanges: () => [],
  exhaustionOnRevival: (level) => Math.min(5, level),
  hasLongRests: false,
  hitDiceRegained: () => 0,
  leastPerHitDie: 0,

  levelIsCr: false,
  xpFor: xpOf35,
  xpToReach: (level) => 500 * level * (level - 1),
}
