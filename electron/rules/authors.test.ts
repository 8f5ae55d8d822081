// Places where a house rule's text speaks plainly, with the value that the text gives.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { passiveOf } from '../core/rolls/d20'
import { openRolls } from '../core/rolls/questions'
import { testFor } from '../core/rolls/rolls'
import { script, type TestTable } from '../script/testing'
import { cardsOf } from '../views/gm/cards'
import { verdictOf } from '../views/gm/verdict'
import { dcs, due, offers, panel, press } from './testing'

const table = (rules: string, stats = '', edition = '2014') =>
  script(`edition ${edition}\nrules ${rules}\npc Jim level 5 hp 100 ${stats}`)
const jim = (t: TestTable) => t.show('@jim')
const id = (t: TestTable, name = 'jim') => t.creature(name).id

/** What the creature has on the roll that the line calls for. */
function called(t: TestTable, line: string) {
  const roll = openRolls(t.play(line).world).at(-1)!
  return testFor(roll, t.world.state.creatures[roll.creature], t.world)!
}

/** With a spiritual weapon that is already there, so that it is an attack and no casting. */
function miss(t, attacker, target) {
  const creatures = [t.creature(target).id]
  const played = t.run({ type: 'spell.again', creature: t.creature(attacker).id, creatures })
  t.play(`answer 1 @${attacker}`)
  return played
}

describe('radiation (5e)', () => {
  test('failing a weaker exposure deals its damage and cut, and leaves the intensity and the timer', () => {
    const t = table('radiation-5e').play('ionize medium cut 10 @jim', 'wait 23h', 'expose low @jim')
    t.play('answer 12 @jim', 'answer 7 @jim')
    expect(jim(t)).toMatchObject({ ionized: 'medium', hp: 83, maxHp: 83 })
    expect(dcs(t.play('wait 1h'), 'jim')).toEqual([15])
  })

  test('entering brings a save for the ionized, and staying does not', () => {
    const t = table('radiation-5e').play('ionize heavy @jim', 'zone Hall low', 'enter Hall @jim')
    expect(dcs(t, 'jim')).toEqual([13])
    expect(dcs(t.play('answer 20 @jim', 'wait 5h'), 'jim')).toEqual([])
  })

  test('a repeat save that is asked for twice is one save', () => {
    expect(dcs(table('radiation-5e').play('ionize low @jim', 'ionize save @jim', 'ionize save @jim'), 'jim')).toEqual([
      13,
    ])
  })

  test('weakened halves a lightning weapon, and no spell', () => {
    const t = table('radiation-5e').play('pc Ann hp 50', 'ionize heavy @jim')
    expect(t.play('dmg 10 lightning weapon @ann by @jim').show('@ann').hp).toBe(45)
    expect(t.play('dmg 10 lightning @ann by @jim').show('@ann').hp).toBe(35)
  })
})

describe('mutations', () => {
  const drain = ['expose deadly @jim', 'answer 1 @jim', 'answer 10 @jim', 'answer 1 @jim']

  test('a limit holds back only its own change', () => {
    const strong = () => table('radiation-5e mutations', 'str 22')
    expect(jim(strong().play('mutate raised strength @jim', ...drain)).abilities.str).toBe(20)
    expect(jim(strong().play(...drain, 'mutate raised strength @jim')).abilities.str).toBe(22)
    const slow = () => table('mutations injuries', 'speed 25')
    expect(jim(slow().play('mutate crippled @jim', 'injure torn ligament @jim')).speed).toBe(5)
    expect(jim(slow().play('injure torn ligament @jim', 'mutate crippled @jim')).speed).toBe(15)
  })

  test('sunlight hinders looking, and not listening', () => {
    const t = table('mutations').play('mutate sunlight sensitivity @jim', 'mutation use sunlight sensitivity @jim')
    expect(called(t, 'check perception 10 sight @jim').edge).toBe('disadvantage')
    expect(called(t, 'check perception 10 hearing @jim').edge).toBeUndefined()
  })

  test('natural armor does nothing in armor or the suit', () => {
    const mutant = (stats: string) => table('mutations radiation-35e', stats).play('mutate natural armor @jim')
    expect(jim(mutant('dex 14 ac 12')).ac).toBe(15)
    expect(jim(mutant('dex 14 ac 12').play('suit @jim')).ac).toBe(14)
    const inLeather = mutant('dex 14 ac 13')
    expect(jim(inLeather).ac).toBe(13)
    press(inLeather, panel(inLeather, 'mutations', 'jim'), 'Take off armor')
    expect(jim(inLeather).ac).toBe(15)
  })

  test('a stat block’s mention of mage armor is no armor, and its hide armor is', () => {
    const t = table('mutations').play('add mage', 'add orc', 'mutate natural armor @mage @orc')
    expect([t.show('@mage').ac, t.show('@orc').ac]).toEqual([13 + 2, 13])
  })

  test('the confused save again as their turn ends', () => {
    const t = table('mutations').play('mutate easily confused @jim', 'init 10 @jim', 'start', 'answer 1 @jim')
    expect(jim(t).conditions).toEqual(['confused'])
    expect(dcs(t.play('next'), 'jim')).toEqual([15])
    expect(jim(t.play('answer 15 @jim')).conditions).toEqual([])
  })

  test('a miss ends invisibility', () => {
    const t = table('mutations').play(
      'pc Ann hp 9',
      'cast spiritual weapon by @jim',
      'mutate invisibility @jim',
      'mutation use invisibility @jim',
    )
    miss(t, 'jim', 'ann')
    expect(jim(t).conditions).toEqual([])
  })

  test.each([
    ['magic resistance', 'advantage'],
    ['susceptibility to magic', 'disadvantage'],
  ])('%s counts on saves against magic, and no others', (mutation, edge) => {
    const t = table('mutations').play(`mutate ${mutation} @jim`)
    expect(called(t, 'save wis 15 magic @jim').edge).toBe(edge)
    expect(called(t, 'dmg 8 fire magical save dex 15 @jim').edge).toBe(edge)
    expect(called(t, 'save wis 15 @jim').edge).toBeUndefined()
  })

  test('a monster’s Magic Resistance counts too, and Fey Ancestry is none', () => {
    const t = script('rolls ask\nadd imp\nadd drow')
    expect([called(t, 'save wis 15 magic @imp').edge, called(t, 'save wis 15 magic @drow').edge]).toEqual([
      'advantage',
      undefined,
    ])
  })
})

describe('radiation (3.5e)', () => {
  test('an Extreme dose sickens though its save is waived', () => {
    const t = table('radiation-35e', '', '3.5').play('dose extreme @jim', 'answer 15 @jim', 'answer waive @jim')
    expect(jim(t)).toMatchObject({ radiationSick: true, dead: false })
  })

  test.each(['nerve', 'sensory organ'])('the suit adds 4 to the DC 18 save of %s', (disease) => {
    const t = table('radiation-35e', 'dex 18 wis 18', '3.5').play(
      'suit @jim',
      `disease ${disease} @jim`,
      'answer 2 @jim',
      `disease ${disease} @jim`,
    )
    const [save] = openRolls(t.world)
    expect([save.dc, testFor(save, t.creature('jim'), t.world).value]).toEqual([18, 4])
  })
})

describe('intoxication', () => {
  const bold = (boon: number, toll: number, ...before: string[]) =>
    table('intoxication').play(...before, 'drunk stage 2 @jim', `answer ${boon} @jim`, `answer ${toll} @jim`)

  test('a threshold that falls to the points brings a save', () => {
    const t = table('intoxication mutations', 'con 10').play('drink very strong @jim')
    expect(dcs(t, 'jim')).toEqual([])
    expect(dcs(t.play('mutate lowered constitution @jim'), 'jim')).toEqual([10])
  })

  test('whoever passes out stops drinking', () => {
    const t = table('intoxication', 'con 20').play('drink 3 deadly @jim', 'answer 1 @jim', 'answer 3 @jim')
    expect([jim(t).intoxication.points, due(t, 'jim')]).toEqual([5, []])
  })

  test('eight hours passed out are one long rest, alone or with the party', () => {
    const out = () => bold(2, 1, 'dmg 30 @jim', 'cond exhaustion 4 @jim')
    const rested = { hp: 100, exhaustion: 3, intoxication: { stage: 0 } }
    expect(jim(out().play('wait 8h'))).toMatchObject(rested)
    expect(jim(out().play('rest long'))).toMatchObject(rested)
    expect(jim(out().play('wait 1h', 'uncond unconscious @jim', 'wait 7h')).exhaustion).toBe(4)
  })

  test('Liquid Courage lasts its hour at any stage, and helps a first save against fear', () => {
    const t = bold(3, 20).play('cure lesser @jim', 'wait 59m')
    expect(called(t, 'save cha 12 fear @jim').edge).toBe('advantage')
    expect(jim(t.play('answer 5 @jim', 'wait 1m')).intoxication.feat).toBeUndefined()
  })

  test('a hangover hinders a first save against blinding', () => {
    expect(called(bold(2, 1).play('sober @jim'), 'save con 12 blinding @jim').edge).toBe('disadvantage')
  })
})

describe('plasmids', () => {
  const ada = () => script('edition 3.5\nrules plasmids\npc Ada level 2 hp 20 con 14\nplasmid learn jaunt @ada')

  test('eight waking hours take off only the hourly amount', () => {
    expect(ada().play('strain 16 @ada', 'wait 8h').show('@ada').strain).toBe(8)
  })

  test('the unconscious are warned', () => {
    const t = ada().play('cond unconscious @ada')
    expect(t.run({ type: 'plasmid.use', creature: id(t, 'ada'), plasmid: 'jaunt' }).notices.join()).toContain(
      'unconscious',
    )
  })

  test('a second use counts the strain of the first, once that is answered', () => {
    const t = ada().play('strain 18 @ada', 'plasmid use jaunt @ada', 'plasmid use jaunt @ada')
    expect(dcs(t.play('answer 23 @ada'), 'ada')).toEqual([20 + 1 + 8])
  })
})

describe('Element 133', () => {
  test('proficiency with aircraft counts on Mechanics for aircraft alone', () => {
    const t = table('element-133').play('vehicle aircraft @jim')
    const lines = ['repair aircraft @jim', 'check mechanics 10 aircraft @jim', 'repair boats @jim']
    expect(lines.map((line) => called(t, line).value)).toEqual([3, 3, 0])
  })

  test('an attack on total cover brings a warning', () => {
    const t = table('element-133').play('pc Ann hp 9', 'cover total @ann')
    t.play('cast spiritual weapon by @jim')
    expect(miss(t, 'jim', 'ann').notices.join()).toContain('total cover')
  })

  test('hero points go on another’s roll, and on damage', () => {
    const t = table('hero-points').play('pc Ann hp 20', 'hero +6 @jim', 'save con 15 @ann')
    expect(verdictOf(openRolls(t.world)[0], { total: 12 }, t.world).prices).toEqual([
      { from: id(t), cost: 3, buys: 'a pass' },
    ])
    expect(t.play('answer 12 hero 3 @ann from @jim').log.join()).toContain('Ann passed')
    t.play('dmg 8 hero 2 @ann by @jim')
    expect([t.show('@ann').hp, jim(t).heroPoints]).toEqual([10, 1])
    expect(() => t.play('dmg 1 hero 2 @ann from @jim')).toThrow('Jim has 1 hero points, not 2')
  })
})

describe('injuries', () => {
  const hurt = (injury: string, edition?: string) => table('injuries', '', edition).play(`injure ${injury} @jim`)

  test('dropping through lost Constitution brings an injury roll, and a correction does not', () => {
    const low = () => table('injuries radiation-35e', 'con 14', '3.5').play('hp 3 @jim')
    const reasons = (t: TestTable) => openRolls(t.world).map(({ why }) => why)
    expect(reasons(low().play('ability con damage 2 @jim'))).toEqual(['Injury: dropped to 0'])
    expect(reasons(low().play('hp -2 @jim'))).toEqual([])
  })

  test.each([
    ['mild concussion', '3.5', 'spot', 'search'],
    ['mild concussion', '3.5', 'listen', 'search'],
    ['severed leg', '3.5', 'balance', 'hide'],
    ['severed leg', '2014', 'acrobatics 10 balance', 'acrobatics'],
    ['severed ear', '2014', 'perception 10 hearing', 'perception 10 sight'],
    ['severed ear', '3.5', 'listen', 'spot'],
    ['damaged eye', '2024', 'perception 10 sight', 'perception 10 hearing'],
    ['severed finger', '3.5', 'open lock', 'ride'],
  ])('%s in %s hinders %s, and not %s', (injury, edition, hindered, spared) => {
    const t = hurt(injury, edition)
    expect([hindered, spared].map((check) => called(t, `check ${check} @jim`).edge)).toEqual([
      'disadvantage',
      undefined,
    ])
  })

  test('a lost ear takes 5 off passive Perception, and in 3.5e off Listen alone', () => {
    const passive = (t: TestTable, skill: string) => passiveOf(t.creature('jim'), skill, t.world).value
    const old = hurt('severed ear', '3.5')
    expect([passive(hurt('severed ear'), 'perception'), passive(old, 'listen'), passive(old, 'spot')]).toEqual([
      5, 5, 10,
    ])
  })

  test.each([
    [['tend 2 @jim'], 'Festering Wound'],
    [['tend 7 @jim by @ann'], 'Festering Wound'],
    [['tend 8 @jim by @ann'], 'Lasting Wound'],
    [['tend 7 nat 2 @jim', 'wait 1h', 'tend 20 @jim'], 'Festering Wound'],
  ])('%j leaves a %s', (lines, left) => {
    const t = hurt('lasting wound').play('pc Ann hp 9 wis 18', ...lines, 'wait 30h')
    expect(jim(t).injuries).toEqual([left])
  })

  test('a splinted limb is tended as the lighter injury', () => {
    expect(jim(hurt('broken arm').play('tend 15 @jim', 'tend 10 @jim')).injuries).toEqual([])
    const leg = hurt('broken leg').play('tend 15 @jim', 'tend 15 @jim', 'wait 35h')
    expect([jim(leg).speed, jim(leg.play('wait 1h')).speed]).toEqual([20, 30])
  })

  test('tending twice before the roll is answered is one check', () => {
    const t = hurt('festering wound').play('pc Ann hp 9', 'tend @jim by @ann', 'tend festering wound @jim by @ann')
    expect(dcs(t, 'ann')).toEqual([15])
  })

  test.each(['lesser', 'greater'])('%s restoration ends madness', (cure) => {
    const t = hurt('psychological damage').play('answer 5 @jim', 'answer 1 @jim', `cure ${cure} @jim`)
    expect(jim(t).injuries).toEqual([])
  })
})

describe('cures', () => {
  const AILMENTS: [string[], (shown: ReturnType<typeof jim>) => boolean][] = [
    [['ionize low @jim'], ({ ionized }) => !!ionized],
    [['drunk stage 1 @jim'], ({ intoxication }) => intoxication.stage > 0],
    [['cond deafened @jim'], ({ conditions }) => conditions.includes('deafened')],
    [['cond poisoned @jim'], ({ conditions }) => conditions.includes('poisoned')],
    [['injure psychological damage @jim', 'answer 9 @jim', 'answer 1 @jim'], ({ injuries }) => injuries.length > 0],
    [['ability str damage 1 @jim'], ({ abilities }) => abilities.str < 10],
  ]

  test('whatever ails a creature, each lesser restoration ends exactly one thing', () => {
    const property = fc.property(fc.shuffledSubarray(AILMENTS, { minLength: 1 }), fc.nat(), (ailments, pick) => {
      const t = table('radiation-5e intoxication injuries').play(...ailments.flatMap(([lines]) => lines))
      for (let left = ailments.length - 1; left >= 0; left--) {
        const [choices] = offers(t.play('cure lesser @jim'))
        if (choices) t.play(`choose ${choices[pick % choices.length]}`)
        if (due(t, 'jim').length > 0) t.play('answer roll @jim')
        expect(ailments.filter(([, has]) => has(jim(t)))).toHaveLength(left)
      }
    })
    fc.assert(property, { seed: 9, numRuns: 30 })
  })

  test('one that is too weak for the radiation ends something else', () => {
    const t = table('radiation-5e').play('ionize heavy @jim', 'cond paralyzed @jim', 'cure lesser @jim')
    expect(jim(t).ionized).toBe('heavy')
    expect(jim(t).conditions).not.toContain('paralyzed')
  })

  test('the GM picks one of several, and a second casting ends the other', () => {
    const t = table('radiation-5e intoxication').play('ionize low @jim', 'drunk stage 1 @jim', 'cure lesser @jim')
    expect(offers(t)[0].toSorted()).toEqual(['Intoxication, 4 stages', 'Radiation (Low)'])
    t.play('cure lesser @jim', 'choose radiation')
    expect(jim(t)).toMatchObject({ ionized: null, intoxication: { stage: 1 } })
    expect(jim(t.play('choose intoxication')).intoxication.stage).toBe(0)
  })
})

test('a called roll with no reason is titled by what it is', () => {
  expect(cardsOf(script('pc Jim hp 9\nsave dex 12 @jim').world, [])[0].title).toBe('Dex save')
})
