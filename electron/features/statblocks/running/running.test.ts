// Expected values are those of the SRD's stat blocks and rules.
import { createDraft } from 'immer'
import { describe, expect, test } from 'vitest'
import { blankStatBlock } from '../../../../shared/blank'
import { Refusal } from '../../../../shared/refusal'
import { DraftGame } from '../../../core/engine/draftGame'
import { settle } from '../../../core/engine/settle'
import { play } from '../../../core/engine/engine'
import { openOffers, openRolls } from '../../../core/rolls/questions'
import { rulebookOf } from '../../../rules/registry'
import { d20, dcs, due, offers, sheet } from '../../../rules/testing'
import { dread } from '../../../rules/tracks/testing'
import { script, srdLibrary } from '../../../script/testing'
import { attacks } from '../../../store/upgrades/attacks'
import { cardsOf } from '../../../views/gm/cards'
import { outcomeOf } from '../../../views/gm/outcome'
import { readingOf } from '../reading'
import { useActivity } from './steps'

const HEROES = 'pc Jim level 9 hp 99 ac 15 init 10\npc Ann level 9 hp 99 ac 12 init 5'
const fight = (monster, ...more) =>
  script(`rolls ask\ndamage average\n${HEROES}\nadd ${monster} init 20\nstart`).play(...more)
const jim = (t) => t.show('@jim')
const manual = (t) => openOffers(t.world).flatMap(({ manual, text }) => (manual ? text : []))

function own(edition, features, block = {}, rules = '') {
  const t = script(`edition ${edition}\n${rules}\nrolls ask\ndamage average\n${HEROES}`)
  const written = Object.entries(features).map(([name, text]) => ({
    section: /Regeneration|Poison|Energy Drain|Evasion/.test(name) ? 'trait' : 'action',
    name,
    text,
  }))
  const whole = { ...blankStatBlock('own', 'Beast'), edition, hp: 60, features: written, ...block }
  t.run({ type: 'creature.add', block: whole, initiative: 20 })
  return t.play('start')
}
const scores = (changed) => ({ abilities: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10, ...changed } })

describe('an attack', () => {
  test('a ghoul’s claws go through to paralysis, on one card, and the repeated save ends it', () => {
    const t = fight('ghoul', 'do claws @jim')
    expect(t.show('@ghoul').due).toMatchObject([{ what: 'Attack', dc: 15, bonus: 4 }])
    const [{ id: card }] = cardsOf(t.world, t.table.events())
    t.play('answer 15 @ghoul')
    expect(jim(t)).toMatchObject({ hp: 92, due: [{ what: 'Con save', dc: 10 }] })
    expect(cardsOf(t.world, t.table.events())).toMatchObject([{ id: card, title: 'Ghoul’s Claws', offers: [] }])
    expect(jim(t.play('answer 9 @jim')).conditions).toEqual(['paralyzed'])
    expect(jim(t.play('next', 'next', 'answer 10 @jim')).conditions).toEqual([])
  })

  test('when the app rolls, all of it is one undo', () => {
    const t = fight('ghoul', 'rolls auto').dice(15, 1).play('do claws @jim')
    expect(jim(t)).toMatchObject({ hp: 92, conditions: ['paralyzed'] })
    expect(jim(t.play('undo'))).toMatchObject({ hp: 99, conditions: [] })
  })

  test('outside a fight it works the same, but needs “by”', () => {
    const t = script(`rolls ask\n${HEROES}\nadd ghoul`)
    expect(() => t.play('do claws @jim')).toThrow('Say who does it')
    expect(due(t.play('do claws @jim by @ghoul', 'answer 15 @ghoul'), 'ghoul')).toEqual(['2d4+2'])
    expect(jim(t.play('answer 10 @ghoul', 'answer 1 @jim'))).toMatchObject({ hp: 89, conditions: ['paralyzed'] })
    expect(jim(t.play('skip 1m')).conditions).toEqual([])
  })

  test.each([
    ['answer 14', 99],
    ['answer 24', 99 - 5],
    ['answer 24 nat 20', 99 - 9],
    ['answer 30 nat 1', 99],
    ['answer pass', 99 - 5],
    ['answer waive', 99],
  ])('a scimitar, with “%s”, leaves %i', (answer, hp) => {
    expect(jim(fight('goblin', 'do scim @jim', answer)).hp).toBe(hp)
  })

  test.each([
    ['cond prone @jim', 'scimitar', 'advantage'],
    ['cond prone @jim', 'shortbow', 'disadvantage'],
    ['cond poisoned @goblin', 'scimitar', 'disadvantage'],
    ['cond poisoned @goblin\ncond restrained @jim', 'scimitar', undefined],
    ['', 'scimitar advantage', 'advantage'],
  ])('after %j, a %s has %s', (before, words, edge) => {
    expect(fight('goblin', before, `do ${words} @jim`).show('@goblin').due[0].edge).toBe(edge)
  })

  test('a close hit on the paralyzed is critical, by the house rule where that is on', () => {
    const dice = (rules) =>
      due(fight('goblin', rules, 'damage rolled\ncond paralyzed @jim\ndo scimitar @jim\nanswer 15'), 'goblin')
    expect([dice(''), dice('rules element-133')]).toEqual([['2d6+2'], ['d6+8']])
  })

  test('a changed score moves the bonus and the damage', () => {
    const t = fight('ogre', 'set str 10 @ogre', 'do greatclub @jim')
    expect(t.show('@ogre').due[0].bonus).toBe(2)
    expect(jim(t.play('answer 15')).hp).toBe(99 - 9)
  })

  test('two hands, and what only the GM can tell', () => {
    expect(jim(fight('hobgoblin', 'do longsword @jim two handed', 'answer 15')).hp).toBe(99 - 6)
    const text =
      'Melee Attack Roll: +3, reach 5 ft. Hit: 4 (1d6 + 1) Piercing damage. If the target is a Medium or smaller creature and the beast moved 20+ feet straight toward it immediately before the hit, the target takes an extra 3 (1d6) Piercing damage and has the Prone condition.'
    const t = own('2024', { Gore: text }).play('do gore @jim', 'answer 15')
    expect(jim(t)).toMatchObject({ hp: 95, conditions: [] })
    expect(jim(t.play('choose yes'))).toMatchObject({ hp: 92, conditions: ['prone'] })
  })

  test('hero points turn a save, and a character’s attack', () => {
    const t = fight('ghoul', 'rules hero-points', 'hero 5 @jim', 'do claws @jim', 'answer 15', 'answer 8 hero 2 @jim')
    expect(jim(t).conditions).toEqual([])
    t.run({ type: 'creature.add', block: 'srd:veteran', kind: 'pc', initiative: 1 })
    t.play('hero 5 @veteran', 'do shortsword @ghoul by @veteran', 'answer 10 hero 2 @veteran')
    expect(due(t, 'veteran')).toEqual(['d6+3'])
  })

  test('a preview claims nothing that hangs on the roll', () => {
    const t = fight('goblin', 'rolls characters')
    const command = { type: 'feature.use', creature: t.creature('goblin').id, feature: 'Scimitar' }
    const played = t.table.preview([{ ...command, targets: [{ creature: t.creature('ann').id }] }])
    const { lines } = outcomeOf(played, t.world, { ...t.world, state: played.state }, true)
    expect(lines.slice(0, 2)).toEqual(['Goblin used Scimitar on Ann', expect.stringMatching(/^On average dice: /)])
  })

  test.each([
    ['do a @jim', 'could be Multiattack'],
    ['do sting @jim', 'has no “sting”. It can use Multiattack, Bite and Claw'],
    ['do bite', 'Say whom Bite is for'],
  ])('“%s” is refused', (line, error) => expect(() => fight('troll', line)).toThrow(error))
})

describe('a multiattack', () => {
  test('is made attack by attack, and each can be re-aimed or dropped', () => {
    const t = fight('troll', 'do multiattack @jim', 'answer 15', 'answer waive', 'retarget @ann')
    expect(dcs(t, 'troll')).toEqual([12])
    t.play('answer 12')
    expect([jim(t).hp, t.show('@ann').hp, due(t, 'troll')]).toEqual([92, 88, []])
  })

  test('several targets share it out', () => {
    const t = fight('troll', 'do multiattack @jim @ann', 'answer 15', 'answer 15', 'answer 15')
    expect([jim(t).hp, t.show('@ann').hp]).toEqual([99 - 7 - 11, 99 - 11])
  })

  test('the app does not go on against one who has fallen', () => {
    const t = fight('troll', 'rolls characters', 'hp 5 @jim').dice(15).play('do multiattack @jim')
    expect([jim(t).deathSaves.failed, due(t, 'troll')]).toEqual([0, ['Attack']])
    expect(due(t.play('next'), 'troll')).toEqual([])
  })

  test('the app waits for a save that bears on the next attack', () => {
    const t = own('2014', {
      Multiattack: 'The beast makes two slam attacks.',
      Slam: 'Melee Weapon Attack: +0 to hit, reach 5 ft., one target. Hit: 3 (1d6) bludgeoning damage, and the target must succeed on a DC 12 Strength saving throw or be knocked prone.',
    })
    t.dice(15, 2, 15).play('rolls characters', 'do multiattack @jim')
    expect(jim(t).hp).toBe(96)
    expect(jim(t.play('answer 1 @jim')).hp).toBe(93)
  })

  test('leaves out what is struck out', () => {
    const t = fight('troll')
    t.run({
      type: 'status.add',
      creatures: [t.creature('troll').id],
      name: 'Muzzled',
      changes: [{ kind: 'strikeOut', feature: 'Bite' }],
    })
    t.play('do multiattack @jim', 'answer 15', 'answer 15')
    expect([jim(t).hp, due(t, 'troll')]).toEqual([99 - 22, []])
  })
})

describe('a save', () => {
  test.each([
    ['answer 61 @adult', 'answer 21 @jim', 'answer 20 @ann'],
    ['answer 21 @jim', 'answer 61 @adult', 'answer 20 @ann'],
    ['answer 20 @ann', 'answer 21 @jim', 'answer 61 @adult'],
  ])('a breath is rolled once for all: %s, %s, %s', (...answers) => {
    const t = fight('adult red dragon', 'damage rolled', 'do fire breath @jim @ann', ...answers)
    expect([jim(t).hp, t.show('@ann').hp, openRolls(t.world)]).toEqual([99 - 30, 99 - 61, []])
  })

  test('a success makes it immune for 24 hours, and so does the end of the fear', () => {
    const t = fight('adult red dragon', 'do frightful @jim @ann', 'answer 19 @jim', 'answer 1 @ann')
    t.play('uncond frightened @ann', 'end')
    expect(openRolls(t.play('do frightful @jim @ann by @adult').world)).toEqual([])
    expect(openRolls(t.play('skip 24h', 'do frightful @jim @ann by @adult').world)).toHaveLength(2)
  })

  test.each([
    [9, ['poisoned']],
    [8, ['poisoned', 'unconscious']],
  ])('a drow’s poison at %i gives %j', (total, conditions) => {
    expect(jim(fight('drow', 'do hand crossbow @jim', 'answer 15', `answer ${total} @jim`)).conditions).toEqual(
      conditions,
    )
  })

  test('a second failure takes the first one’s place', () => {
    const t = fight('cockatrice', 'do bite @jim', 'answer 15', 'answer 1 @jim')
    expect(jim(t).conditions).toEqual(['restrained'])
    expect(jim(t.play('next', 'next', 'answer 1 @jim')).conditions).toEqual(['petrified'])
  })

  test('the undead make none against a ghoul', () => {
    expect(due(fight('ghoul', 'add skeleton', 'do claws @skeleton', 'answer 20'), 'skeleton')).toEqual([])
  })

  test('legendary resistance is offered against it', () => {
    const t = fight('ghoul', 'add adult red dragon', 'do claws @adult', 'answer 30')
    t.run({ type: 'roll.answer', roll: openRolls(t.world)[0].id, total: 1 })
    expect(t.play('choose succeed').show('@adult').conditions).toEqual([])
  })

  test('a legendary action goes on from its card to its target, and is paid for once', () => {
    const t = fight('adult red dragon', 'next', 'next', 'choose tail', 'choose jim', 'answer 20')
    expect(jim(t).hp).toBe(99 - 17)
    expect(t.log.filter((line) => line.includes('left'))).toEqual(['Adult Red Dragon used Tail Attack (2 of 3 left)'])
  })
})

describe('results', () => {
  test.each(['escape @jim\nanswer 16 @jim', 'cond stunned @giant', 'dmg 200 @giant', 'remove @giant'])(
    'a grapple and what it brings end with %j',
    (end) => {
      const t = fight('giant crocodile', 'do bite @jim', 'answer 15')
      expect(jim(t)).toMatchObject({ speed: 0, conditions: ['grappled', 'restrained'] })
      expect(jim(t.play(end)).conditions).toEqual([])
    },
  )

  test('a cut maximum is that of the necrotic damage, heals the vampire, and lasts until a long rest', () => {
    const t = fight('vampire', 'dmg 50 fire @vampire', 'do bite @jim', 'answer 15')
    expect([jim(t).hp, jim(t).maxHp, t.show('@vampire').hp]).toEqual([82, 89, 104])
    expect(jim(t.play('end', 'rest short')).maxHp).toBe(89)
    expect(jim(t.play('rest long'))).toMatchObject({ hp: 99, maxHp: 99 })
  })

  test('a shadow’s drain adds up until a rest, and its other words stay on the card', () => {
    const t = fight(
      'shadow',
      ...[3, 2].flatMap((die) => ['do strength drain @jim', 'answer 15', `answer ${die} @shadow`]),
    )
    expect(jim(t).abilities.str).toBe(5)
    expect(manual(t)).toEqual([expect.stringContaining('a new shadow rises')])
    expect(jim(t.play('end', 'rest short')).abilities.str).toBe(10)
  })

  test('ongoing damage comes on the turn that the text names', () => {
    const text =
      'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 3 (1d6) piercing damage, and the target is grappled (escape DC 12). Until this grapple ends, the target takes 7 (2d6) acid damage at the start of each of its turns.'
    const t = own('2014', { Bite: text }).play('do bite @jim', 'answer 15', 'do bite @jim', 'answer 15')
    expect([jim(t).hp, jim(t.play('next')).hp, jim(t.play('next', 'next')).hp]).toEqual([93, 86, 86])
  })

  test('a house rule’s hazard goes to that rule, or else to the GM', () => {
    const text =
      'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 3 (1d6) bludgeoning damage, and the target is exposed to Medium radiation.'
    const hit = (rules) => own('2014', { Slam: text }, {}, rules).play('do slam @jim', 'answer 15')
    expect(jim(hit('rules radiation-5e')).due).toMatchObject([{ why: expect.stringContaining('Medium radiation') }])
    expect(manual(hit(''))).toEqual(['Is exposed to medium radiation.'])
  })

  test.each([
    ['giant spider', 'do bite @jim\nanswer 15\nanswer 1 @jim\ntakeback @jim'],
    ['ghoul', 'do claws @jim\nanswer 15\nanswer 1 @jim\ntakeback @jim'],
    ['ghoul', 'do claws @jim\nanswer 15\ntakeback @jim'],
    ['giant crocodile', 'do bite @jim\nanswer 15\ntakeback @jim'],
    ['vampire', 'do bite @jim\nanswer 15\ntakeback @jim'],
    ['wraith', 'do life drain @jim\nanswer 15\nanswer 1 @jim\ntakeback @jim'],
    ['shadow', 'do strength drain @jim\nanswer 15\nanswer 4\ntakeback @jim'],
    ['cockatrice', 'do bite @jim\nanswer 15\nanswer 1\nnext\nnext\nanswer 1\ntakeback @jim'],
  ])('taking back a %s’s hit takes its riders', (monster, lines) => {
    const t = fight(monster, `hp 3 @${monster.split(' ')[0]}`)
    const both = () => [jim(t), t.show(`@${monster.split(' ')[0]}`)]
    const before = both()
    t.play(lines)
    expect([both(), openOffers(t.world)]).toEqual([before, []])
    expect(() => t.play('takeback @jim')).toThrow('no hit')
  })

  test('damage that goes on is taken back turn by turn', () => {
    const t = fight('fire elemental', 'do touch @jim', 'answer 15', 'next')
    expect(jim(t).hp).toBe(99 - 10 - 5)
    expect(jim(t.play('takeback @jim')).hp).toBe(99 - 10)
  })
})

describe('a cut maximum that hangs on a save', () => {
  test.each([
    ['wight', 5],
    ['specter', 10],
    ['wraith', 21],
  ])('is the damage that a %s’s attack dealt', (monster, damage) => {
    const drained = (...lines) => jim(fight(monster, ...lines)).maxHp
    expect(drained('do life drain @jim', 'answer 15', 'answer 1 @jim')).toBe(99 - damage)
    expect(drained('do life drain @jim', 'answer 15', 'answer 20 @jim')).toBe(99)
    expect(drained('resist necrotic @jim', 'do life drain @jim', 'answer 15', 'answer 1 @jim')).toBe(
      99 - Math.floor(damage / 2),
    )
  })
})

test.each([
  ['flee @crocodile', []],
  ['flee @jim', []],
  ['pause\nresume', ['grappled', 'restrained']],
])('after %j, a grapple leaves %j', (lines, left) => {
  expect(jim(fight('crocodile', 'do bite @jim', 'answer 15', lines)).conditions).toEqual(left)
})

test('a character is a humanoid to a werewolf’s curse, and a wolf is not', () => {
  expect(dcs(fight('werewolf', 'do bite @jim', 'answer 15'), 'jim')).toEqual([12])
  expect(openRolls(fight('werewolf', 'add dire wolf init 1', 'do bite @dire', 'answer 15').world)).toEqual([])
})

test('an exposure reaches a track whose name has two words', () => {
  const Slam =
    'Melee Weapon Attack: +4 to hit, one target. Hit: 3 (1d6) damage, and the target is exposed to brain rot.'
  const t = own('2014', { Slam })
  t.run(
    dread({ name: 'Brain Rot', movers: [{ name: 'Rot', when: { on: 'button' }, save: { ability: 'wis', dc: 13 } }] }),
  )
  t.play('do slam @jim', 'answer 15')
  expect([dcs(t, 'jim'), manual(t)]).toEqual([[13], []])
})

describe('traits', () => {
  const strikeOut = (t, name, feature) =>
    t.run({
      type: 'status.add',
      creatures: [t.creature(name).id],
      name: 'Maimed',
      changes: [{ kind: 'strikeOut', feature }],
    })

  test('Magic Resistance helps against magic, until it is struck out', () => {
    const t = fight('imp')
    const edge = (tags) => d20(t, 'imp', { roll: 'save', ability: 'wis', tags }).edge
    expect([edge(['magic']), edge([])]).toEqual(['advantage', undefined])
    strikeOut(t, 'imp', 'Magic Resistance')
    expect(edge(['magic'])).toBeUndefined()
  })

  test('an entry that was renamed is struck out by its first name too', () => {
    const text = 'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage.'
    const t = own('2014', {}, { features: [{ section: 'action', id: 'Bite', name: 'Fangs', text }] })
    strikeOut(t, 'beast', 'bite')
    expect(() => t.play('do fangs @jim')).toThrow('Beast has lost Fangs')
  })

  test('Pack Tactics is mentioned when it has an ally, and counts on the GM’s word', () => {
    const bite = (t) =>
      t.run({
        type: 'feature.use',
        creature: t.creature('wolf').id,
        feature: 'Bite',
        targets: [{ creature: t.creature('jim').id }],
      })
    expect(bite(fight('wolf')).notices).toEqual([])
    expect(bite(fight('wolf', 'add goblin')).notices).toEqual([expect.stringContaining('Pack Tactics')])
    expect(fight('wolf', 'do bite @jim pack').show('@wolf').due[0].edge).toBe('advantage')
  })

  test.each([
    ['dex', 15, 78],
    ['dex', 14, 68],
    ['con', 15, 68],
  ])('Evasion, with a %s save of %i, leaves %i', (ability, total, hp) => {
    expect(fight('assassin', `dmg 20 fire save ${ability} 15 @assassin`, `answer ${total}`).show('@assassin').hp).toBe(
      hp,
    )
  })

  test.each([
    ['dmg 22 @zombie\nanswer 27', { hp: 1, dead: false }],
    ['dmg 22 @zombie\nanswer 26', { dead: true }],
    ['dmg 22 @zombie\nanswer waive', { dead: true }],
    ['dmg 22 radiant @zombie', { dead: true }],
    ['dmg 22 crit @zombie', { dead: true }],
    ['dmg 5 @zombie\ndmg 20 @zombie\nanswer 30\ntakeback @zombie', { hp: 17 }],
    ['dmg 5 @zombie\ndmg 20 @zombie\nanswer 30\ntakeback 2 @zombie', { hp: 2 }],
  ])('Undead Fortitude: %j', (lines, shown) => {
    expect(fight('zombie', lines).show('@zombie')).toMatchObject({ ...shown, due: [] })
  })

  test.each([
    ['', 64],
    ['choose regain', 64],
    ['choose none', 54],
  ])('a troll’s turn with %j leaves it at %i', (answer, hp) => {
    expect(fight('troll', 'dmg 30 @troll', 'next', 'next', 'next', answer, 'next').show('@troll').hp).toBe(hp)
  })

  test('fire that is taken back stops no regeneration', () => {
    const t = fight('troll', 'dmg 80 @troll', 'dmg 3 fire @troll', 'dmg 9 @troll', 'takeback 2 @troll')
    expect(t.play('next', 'next', 'next').show('@troll')).toMatchObject({ hp: 10, dead: false })
  })

  test.each([
    ['dmg 90 @troll', { hp: 10, dead: false }],
    ['dmg 90 fire @troll', { hp: 0, dead: true }],
    ['dmg 5 fire @troll\nwait 1h\ndmg 90 @troll', { hp: 10, dead: false }],
  ])('outside a fight, a troll at 0 rises or dies within a round: %j', (lines, left) => {
    expect(script(`add troll\n${lines}\nwait 1r`).show('@troll')).toMatchObject(left)
  })

  test('legendary resistance goes by its text, whatever the GM calls it', () => {
    const text = 'If the beast fails a saving throw, it can choose to succeed instead.'
    const t = own('2014', {}, { features: [{ section: 'trait', name: 'Stubborn (2/Day)', text }] })
    t.dice(3).play('rolls characters', 'save wis 15 @beast')
    expect(openOffers(t.world)).toMatchObject([{ text: 'fails the save. Stubborn: 2 left' }])
  })

  test('a death burst is offered, and goes with the hit that killed', () => {
    expect(offers(fight('magmin', 'dmg 30 cold @magmin', 'takeback @magmin'))).toEqual([])
    expect(jim(fight('magmin', 'dmg 30 cold @magmin', 'choose apply with @jim', 'answer 1 @jim')).hp).toBe(92)
  })

  test('a stench is offered as a foe’s turn starts, until that foe is immune', () => {
    const t = fight('ghast', 'next')
    expect(offers(t)).toEqual([['Ghast']])
    expect(offers(t.play('choose ghast', 'answer 10 @jim', 'next', 'next', 'next'))).toEqual([])
  })

  test('a burning body is offered to whoever hit it', () => {
    expect(jim(fight('azer', 'dmg 5 slashing @azer by @jim', 'choose apply')).hp).toBe(94)
  })
})

describe('3.5e', () => {
  const third = (features, block) => own('3.5', features, block).play('switch third-edition/flat-footed off')
  const SWORD = {
    Attack: 'Falchion +9 melee (2d4+6/18-20)',
    'Full Attack': 'Falchion +9/+4 melee (2d4+6/18-20) and 2 claws +4 melee (1d4+2)',
  }

  test('a full attack has its iteratives, and a plain attack has none', () => {
    const bonuses = (line) => {
      const t = third(SWORD).play(line)
      const seen = []
      for (; due(t, 'beast').length > 0; t.play('answer 2')) seen.push(t.show('@beast').due[0].bonus)
      return seen
    }
    expect([bonuses('do full attack @jim'), bonuses('do attack @jim'), bonuses('do falchion @jim')]).toEqual([
      [9, 4, 4, 4],
      [9],
      [9],
    ])
  })

  test.each([
    ['answer 26 nat 17', 11],
    ['answer 27 nat 18\nanswer 14', 11],
    ['answer 27 nat 18\nanswer 15', 22],
    ['set ac 40 @jim\nanswer 28 nat 19', 0],
  ])('%j deals %i', (lines, damage) => {
    expect(99 - jim(third(SWORD).play('do attack @jim', lines)).hp).toBe(damage)
  })

  test('a multiplier spares the extra dice, and the undead', () => {
    const t = third({ Attack: 'Axe +9 melee (1d12+4/x3 plus 1d6 fire)' }).play('damage rolled', 'add zombie')
    expect(due(t.play('do attack @jim', 'answer 29 nat 20', 'answer 20'), 'beast')).toEqual(['3d12+12'])
    expect(due(t.play('answer 15'), 'beast')).toEqual(['d6'])
    expect(due(t.play('answer 1', 'do attack @zombie', 'answer 29 nat 20'), 'beast')).toEqual(['d12+4'])
  })

  test('a touch is against touch AC', () => {
    expect(dcs(third({ Attack: 'Ray +3 ranged touch (2d6 fire)' }).play('do attack @jim'), 'beast')).toEqual([10])
  })

  test('two hands lose half as much again with Strength', () => {
    const t = third(SWORD, scores({ str: 18 })).play(
      'damage rolled',
      'ability str 4 @beast',
      'do attack @jim',
      'answer 15',
    )
    expect(due(t, 'beast')).toEqual(['2d4+3'])
  })

  const VENOM = {
    Attack: 'Bite +4 melee (1d6 plus poison)',
    'Poison (Ex)': 'Injury, Fortitude DC 14, initial damage 1d4 Str, secondary damage 1d6 Con.',
  }

  test('poison calls for a second save a minute later, whatever the first gave', () => {
    const t = third(VENOM).play('do attack @jim', 'answer 15', 'answer 14 @jim', 'end', 'skip 1m')
    expect(dcs(t, 'jim')).toEqual([14])
    expect(jim(t.play('answer 13 @jim', 'answer 2 @beast')).abilities).toMatchObject({ str: 10, con: 8 })
  })

  test('taking back the bite takes the poison', () => {
    const t = third(VENOM).play('do attack @jim', 'answer 15', 'answer 2 @jim', 'answer 3 @beast')
    expect(jim(t).abilities.str).toBe(7)
    expect(jim(t.play('takeback @jim', 'end', 'skip 1m'))).toMatchObject({ abilities: { str: 10 }, due: [] })
  })

  const WIGHT = {
    Attack: 'Slam +3 melee (1d4+1 plus energy drain)',
    'Energy Drain (Su)':
      'Living creatures hit by a wight’s slam attack gain one negative level. The DC is 14 for the Fortitude save to remove a negative level.',
  }

  test('energy drain gives a negative level, with its save a day later', () => {
    const drained = () => third(WIGHT).play('do attack @jim', 'answer 15')
    expect(jim(drained())).toMatchObject({ negativeLevels: 1, hp: 99 - 3 - 5, maxHp: 94 })
    expect(jim(drained().play('takeback @jim'))).toMatchObject({ negativeLevels: 0, hp: 99, maxHp: 99 })
    const t = drained().play('end', 'skip 24h')
    expect(dcs(t, 'jim')).toEqual([14])
    expect(jim(t.play('answer 14 @jim')).negativeLevels).toBe(0)
  })

  const qualities = (text) => ({ details: [{ label: 'Special Qualities', text }] })

  test('regeneration makes all but fire and acid nonlethal, and mends that', () => {
    const t = third(
      { 'Regeneration (Ex)': 'Fire and acid deal normal damage to a troll.' },
      qualities('Regeneration 5'),
    )
    expect(t.play('dmg 12 slashing 4 fire @beast').show('@beast')).toMatchObject({ hp: 56, nonlethal: 12 })
    expect(t.play('next', 'next', 'next', 'next').show('@beast')).toMatchObject({ hp: 56, nonlethal: 7 })
    expect(t.play('takeback @beast').show('@beast')).toMatchObject({ hp: 60, nonlethal: 0 })
  })

  test('a typed critical hit is an ordinary one to the undead', () => {
    const hit = (type) => third({}, { type }).dice(4, 4).play('dmg 1d8+2 crit @beast')
    expect([hit('undead').show('@beast').hp, hit('giant').show('@beast').hp]).toEqual([60 - 6, 60 - 12])
    expect(hit('undead').log.at(-1)).toBe('Beast took 6')
  })

  test('a typed critical hit on several is an ordinary one to the undead among them', () => {
    const t = third({}, { type: 'undead' }).dice(4, 4, 4).play('dmg 1d8+2 crit @beast @jim')
    expect([t.show('@beast').hp, jim(t).hp]).toEqual([60 - 6, 99 - 12])
    const targets = [{ creature: t.creature('beast').id }]
    expect(() => t.run({ type: 'damage', targets, critical: true, damage: [{ dice: '1d8+2', rolled: 9 }] })).toThrow(
      'Beast is immune to critical hits',
    )
  })

  describe('rend', () => {
    const RENDING = {
      'Full Attack': '4 claws +9 melee (1d6+6) and bite +4 melee (1d6+3)',
      'Rend (Ex)':
        'A beast that hits with two or more claw attacks tears at its foe. This attack automatically deals an extra 2d6+9 points of damage.',
    }
    const [claw, bite, rend, hit, miss] = [9, 6, 16, 'answer 15', 'answer 2']

    test.each([
      [[hit, miss, miss, miss, hit], claw + bite],
      [[hit, miss, hit, miss, miss], 2 * claw + rend],
      [[hit, hit, hit, hit, hit], 4 * claw + bite + rend],
    ])('comes once, with the second claw: %j', (answers, lost) => {
      const t = third(RENDING).play('do full attack @jim', ...answers)
      expect([jim(t).hp, manual(t)]).toEqual([99 - lost, []])
    })

    test('needs both claws on one target, in one full attack', () => {
      const shared = third(RENDING).play('do full attack @jim @ann', hit, hit, miss, miss, miss)
      expect([jim(shared).hp, shared.show('@ann').hp]).toEqual([99 - claw, 99 - claw])
      expect(jim(shared.play('do full attack @jim', hit, miss, miss, miss, miss)).hp).toBe(99 - 2 * claw)
    })
  })

  test('between fights, regeneration and fast healing run with the clock', () => {
    const regrowing = { 'Regeneration (Ex)': 'Fire and acid deal normal damage to a troll.' }
    const troll = third(regrowing, qualities('Regeneration 5')).play('dmg 45 slashing 4 fire @beast', 'end', 'skip 30s')
    expect(troll.show('@beast')).toMatchObject({ hp: 56, nonlethal: 45 - 5 * 5 })
    const t = third({}, qualities('Fast healing 3')).play('dmg 40 @beast', 'end', 'skip 1m')
    expect([t.show('@beast').hp, t.play('skip 1h').show('@beast').hp]).toEqual([20 + 3 * 10, 60])
  })

  test('the fight’s tally counts what regeneration made nonlethal, until the hit is taken back', () => {
    const t = third({ 'Regeneration (Ex)': 'Fire deals normal damage to it.' }, qualities('Regeneration 5'))
    t.play('dmg 7 slashing 4 fire @beast by @jim', 'dmg 5 slashing @beast by @jim', 'takeback @beast', 'end')
    expect(t.log).toContain('Jim dealt 11 and took 0')
    expect(t.log).toContainEqual(expect.stringContaining('The hit on Beast for 5 was taken back'))
  })

  test('a second paralysis with lower dice does not cut the first short', () => {
    const t = third({
      Attack: 'Claw +9 melee (3 plus paralysis)',
      'Paralysis (Ex)': 'Those hit must succeed on a DC 12 Fortitude save or be paralyzed for 1d4+1 rounds.',
    })
    for (const rounds of [5, 2]) t.play('do attack @jim', 'answer 15', 'answer 2 @jim', `answer ${rounds} @beast`)
    expect(t.log).toContain('Jim is paralyzed for 5 rounds (Beast’s Paralysis)')
    expect(jim(t.play('end', 'skip 24s')).conditions).toContain('paralyzed')
    expect(jim(t.play('skip 6s')).conditions).not.toContain('paralyzed')
  })

  test('fast healing needs no click', () => {
    expect(
      third({}, qualities('Fast healing 3')).play('dmg 9 @beast', 'next', 'next', 'next', 'next').show('@beast').hp,
    ).toBe(54)
  })

  test.each([
    ['dmg 9 slashing', 100, 60],
    ['dmg 9 slashing magical', 50, 60],
    ['dmg 9 slashing magical', 51, 51],
    ['dmg 9 force magical', 1, 51],
  ])('on the incorporeal, %j with %i on the d100 leaves %i', (line, die, hp) => {
    expect(
      third({}, { tags: 'incorporeal', ...qualities('Incorporeal traits') })
        .dice(die)
        .play(`${line} @beast`)
        .show('@beast').hp,
    ).toBe(hp)
  })

  test.each([
    [11, 60],
    [12, 55],
  ])('spell resistance 17 against caster level 5, with %i on the d20, leaves %i', (die, hp) => {
    const t = third({}, qualities('Spell resistance 17')).play('rolls auto')
    const deps = { dice: () => die, library: srdLibrary, rulebook: rulebookOf, events: () => [] }
    const game = new DraftGame(createDraft(t.world.state), deps)
    const activity = { results: [{ kind: 'damage', on: 'use', dice: '5' }] }
    const use = {
      user: t.creature('jim').id,
      name: 'Zap',
      title: 'Zap',
      key: 'zap',
      activity,
      spell: { casterLevel: 5 },
    }
    useActivity(game, use, [{ creature: t.creature('beast').id }])
    settle(game)
    expect(game.creature(t.creature('beast').id).hp).toBe(hp)
  })

  test('damage reduction applies to nonlethal damage', () => {
    const t = script('edition 3.5\nnpc Ogre hp 50 dr 5').play('nonlethal 8 @ogre')
    expect([t.show('@ogre').nonlethal, t.play('nonlethal 8 magical @ogre').show('@ogre').nonlethal]).toEqual([3, 11])
  })
})

describe('effects', () => {
  const tagged = (t, name, ...changes) =>
    t.run({ type: 'status.add', creatures: [t.creature(name).id], name: 'Boon', changes })

  test('added dice are rolled with the d20, and a second of the same adds nothing', () => {
    const t = fight('goblin')
    for (let cast = 0; cast < 2; cast++) tagged(t, 'jim', { kind: 'bonusDice', on: { roll: 'save' }, dice: '1d4' })
    expect(t.dice(10, 3, 4).play('save wis 13 now @jim').log.at(-1)).toContain('13 against DC 13')
  })

  test('one tag doubles speed and adds damage', () => {
    const t = fight('goblin')
    tagged(
      t,
      'goblin',
      { kind: 'speedMultiplied', times: 2 },
      { kind: 'extraDamage', dice: '2d4', type: 'radiant', melee: true },
    )
    expect(sheet(t, 'goblin').speed.value).toBe(60)
    expect(jim(t.play('do scimitar @jim', 'answer 15', 'do shortbow @jim', 'answer 15')).hp).toBe(99 - 10 - 5)
  })
})

test('every feature of every built-in monster runs, and leaves no roll open', { timeout: 120_000 }, () => {
  const t = script('rolls auto\npc Jim level 20 hp 5000 ac 2')
  const targets = [{ creature: t.creature('jim').id }]
  const faults = []
  let hurt = 0
  for (const block of srdLibrary.monsters()) {
    const [creature] = t.run({ type: 'creature.add', block: block.id }).added
    for (const [index, feature] of block.features.entries()) {
      const { activities, routines } = readingOf(feature, block)
      const ways = [...routines.map((_, routine) => ({ routine })), ...activities.map((_, activity) => ({ activity }))]
      for (const way of ways) {
        try {
          t.run({ type: 'feature.use', creature, feature: feature.name, index, targets, ...way })
          if (openRolls(t.world).length > 0) faults.push(`${block.name}: ${feature.name} left a roll`)
          if (t.creature('jim').hp < 5000) hurt++
          t.play('undo')
        } catch (error) {
          faults.push(`${block.name}: ${feature.name}: ${error instanceof Refusal ? error.message : error.stack}`)
        }
      }
    }
    t.play('undo')
  }
  expect(faults).toEqual([])
  expect(hurt).toBeGreaterThan(600)
})

test('a hit that waited for its click in the first format is still dealt by it', () => {
  const state = structuredClone(fight('goblin', 'damage rolled', 'rolls characters').world.state)
  const [goblin, target] = ['Goblin', 'Jim'].map(
    (name) => Object.values(state.creatures).find((one) => one.name === name).id,
  )
  const damage = [{ dice: '1d6+2', damageType: 'slashing' }]
  const data = {
    type: 'damage',
    targets: [{ creature: target }],
    damage,
    attacker: goblin,
    critical: true,
    weapon: true,
    source: 'Scimitar',
  }
  const choices = [{ id: 'deal', label: 'Deal 1d6+2 slashing' }]
  state.offers.o1 = {
    id: 'o1',
    card: 'k1',
    creature: target,
    rule: 'statblocks',
    step: 'hit',
    why: 'Scimitar',
    text: 'is hit',
    choices,
    data,
  }
  attacks.campaign(state)
  const deps = { dice: () => 3, library: srdLibrary, rulebook: rulebookOf, events: () => [] }
  const played = play(state, [{ type: 'offer.answer', offer: 'o1', choice: state.offers.o1.choices[0].id }], deps)
  expect(played.state.creatures[target].hp).toBe(99 - 8)
})

test('a save that is rolled by itself still brings its damage, to every target', () => {
  const t = script('rolls auto\nadd young red dragon\nadd stone giant\nadd frost giant\nstart')
  t.play('do fire breath @stone @frost by @young')
  // 16d6, or half.
  for (const [who, full] of Object.entries({ '@stone': 126, '@frost': 138 })) {
    expect(full - t.show(who).hp).toBeGreaterThanOrEqual(8)
    expect(full - t.show(who).hp).toBeLessThanOrEqual(96)
  }
})
