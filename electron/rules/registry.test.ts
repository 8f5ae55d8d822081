import { expect, test } from 'vitest'
import { Rule } from '../core/engine/rule'
import { newCampaign } from '../core/engine/state'
import { rulebookOf } from './registry'

const { rules } = rulebookOf(newCampaign('').setup)

test('a hit reaches the rule systems in the stated order', () => {
  expect(rules.filter(({ hooks }) => hooks.has('struck')).map(({ id }) => id)).toEqual([
    'injuries',
    'core',
    'statblocks',
    'spells',
    'element-133',
    'plasmids',
    'display',
  ])
})

test.each([
  'core elapsed: bringEndsForward noteUnrested',
  'core turnStart: applyOngoingEffects fightForLife endSurpriseAtStart',
  'core turnEnd: repeatSavesAtEnd endSurprise',
  'core sheetChanged: timeStirring timeDying breakIfIncapacitated',
  'core statusEnded: comeRound releaseHolder endWhatWasHeld',
  'core struck: saveAgainstMassiveDamage saveToConcentrate',
  'core removing: breakConcentration endHeldStatuses noteBeaten',
  'display struck: markHitSeen resumeOnHit',
  'display sessionEnding: recordCarryOver showNeutralCard',
  'statblocks turnStart: startCountersTurn offerRegeneration',
  'statblocks turnPassed: forgetDeclared offerBetweenTurns',
  'statblocks fightEnded: forgetDeclared refillAfterFight',
  'injuries sheetChanged: keepQuiet limitConcentration',
  'third-edition cured: listWeariness listAbilityLoss',
  'third-edition turnStart: endFlatFooted offerHealing',
  'radiation-35e zoneEntered: aimTimer offerInstantDose',
  'intoxication rested: sleepOffFeat soberByRest',
  'intoxication sheetChanged: followHangover followThreshold',
  'plasmids sheetChanged: noteImpairment followStrain',
  'plasmids struck: threatenSwap punishBite',
  'plasmids takenBack: restoreSwap takeBackBite',
])('these run in this order, whatever comes between them: %s', (line) => {
  const [id, hook, ...expected] = line.split(/:? /)
  const reactions = rules.find((rule) => rule.id === id).hooks.get(hook)
  expect(reactions.map(({ name }) => name).filter((name) => expected.includes(name))).toEqual(expected)
})

test('a second list for one hook is an error', () => {
  const rule = new Rule({ id: 'frost', name: 'Frost', about: '' })
  rule.onCreature('died', () => {})
  expect(() => rule.onCreature('died', () => {})).toThrow('frost reacts to died in two places')
})
