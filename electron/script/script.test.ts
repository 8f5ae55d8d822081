import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import manual from '../../docs/command-bar.md?raw'
import { Refusal } from '../../shared/refusal'
import { verbsOfRule } from '../core/engine/rule'
import { complete } from './complete'
import { readLine, STEP_VERBS, verbsOf } from './read'
import { script } from './testing'
import { CORE_VERBS } from './verbs'

const SCENE = 'pc Jim level 5 hp 40 ac 15 con 14\npc Jimmy hp 9\nadd 12 goblin\nadd hobgoblin'

describe('a line', () => {
  test('a character’s fields have defaults', () => {
    expect(script('PC Old Tom HP 12 # the miller').show('@oldtom')).toMatchObject({
      hp: 12,
      maxHp: 12,
      tempHp: 0,
      ac: 10,
      speed: 30,
      abilities: { str: 10, cha: 10 },
      conditions: [],
      dead: false,
      heroPoints: 0,
      pools: [],
      due: [],
    })
  })

  test('a character may be called as a field is', () => {
    expect(script('pc Dex hp 5 dex 18').show('@dex').abilities.dex).toBe(18)
  })

  test.each([
    ['wolves', 'Wolf'],
    ['dire wolves', 'Dire Wolf'],
    ['harpies', 'Harpy'],
    ['liches', 'Lich'],
    ['zombies', 'Zombie'],
  ])('“%s” is a plural, after add and after @', (many, one) => {
    const t = script(`add 2 ${many}\ncond prone @${many.replace(' ', '')}`)
    expect(t.show().order).toEqual([`${one} 1`, `${one} 2`])
    expect([t.show('@1').conditions, t.show('@2').conditions]).toEqual([['prone'], ['prone']])
  })

  test('a session ends with a verdict even where no meter keeps it, but a note is never dropped', () => {
    const t = script('session end good\nsession end evil\nsession end neutral')
    expect(t.show()).toMatchObject({ session: 4, alignment: 0 })
    expect(() => t.play('session end good spared the raiders')).toThrow('Alignment meter is off')
  })

  test('a later word of a name may be a field’s too, and a CR may be one character', () => {
    const t = script('pc Old Will hp 3 will 2\nnpc Rat cr ½ hp 2')
    expect([t.show().order, t.creature('rat').stats.cr]).toEqual([['Old Will', 'Rat'], 0.5])
  })

  test('the parts of a duration add up', () => {
    expect(script('wait 1h 30m\nwait 1 day 2 rounds').show().clock - script().show().clock).toBe(5400 + 86_412)
  })

  test.each([
    ['cure lesser restoration', 'lesser'],
    ['cure Greater Restoration', 'greater'],
    ['cure remove disease', 'disease'],
    ['cure advanced treatment', 'greater'],
  ])('“%s” may be written in full', (line, cure) => {
    const { world, table } = script('pc Jim hp 9')
    expect(readLine(`${line} @jim`, world, table.library)).toMatchObject({ commands: [{ cure }] })
  })

  test('monsters are numbered, unless alone, and have average hit points', () => {
    const t = script('add 2 goblin\nadd orc\nadd 2 wolfs\nnpc Rat King cr 1/4 hp 3')
    expect(t.show().order).toEqual(['Goblin 1', 'Goblin 2', 'Orc', 'Wolf 1', 'Wolf 2', 'Rat King'])
    expect(t.show('@goblin2').hp).toBe(7)
    expect(t.creature('king').stats.cr).toBe(0.25)
  })

  test.each([
    ['@jim', 'Jim'],
    ['@JIMM', 'Jimmy'],
    ['@goblin1', 'Goblin 1'],
    ['@lin12', 'Goblin 12'],
    ['@hob', 'Hobgoblin'],
    ['@"Goblin 2"', 'Goblin 2'],
  ])('%s is %s', (mention, name) => {
    expect(script(SCENE).show(mention).name).toBe(name)
  })

  test('with no @, it is for the selection', () => {
    const t = script(SCENE)
    const { id } = t.creature('jim')
    expect(readLine('heal 2d4 + 2', t.world, t.table.library, { selection: [id] })).toEqual({
      commands: [{ type: 'heal', creatures: [id], dice: '2d4+2' }],
    })
  })

  test('a line for several is one step to undo', () => {
    const t = script(SCENE).play('hp 1 @party', 'undo')
    expect([t.show('@jim').hp, t.show('@jimmy').hp]).toEqual([40, 9])
  })

  test('redo gives the same dice, and rolling again gives fresh ones', () => {
    const t = script(SCENE).dice(3, 6).play('dmg 1d6 @jim', 'undo', 'redo')
    expect(t.show('@jim').hp).toBe(37)
    expect(t.play('undo', 'dmg 1d6 @jim').show('@jim').hp).toBe(34)
  })

  test.each([
    ['frobnicate', 'There is no command “frobnicate”'],
    ['dmg @jim', 'Give a number or dice'],
    ['dmg 5', 'Say who'],
    ['dmg 5 6 @jim', '“6” has no place here'],
    ['dmg -5 @jim', 'cannot be less than 0'],
    ['dmg 5 fier @jim', '“fier” is not a damage type'],
    ['dmg 5 @jim @nobody', 'Nobody is called “nobody”'],
    ['dmg 5 @gob', '@gob could be Goblin 1'],
    ['dmg 5 @jim/wings', 'has no parts'],
    ['cond poisond @jim', '“poisond” is not a condition'],
    ['cond poisoned 0r @jim', 'must be at least 1'],
    ['pc Ann level 3', 'hit points'],
    ['pc Ann hp many', '“hp” needs a whole number'],
    ['pc Ann hp 0', 'Hit points must be at least 1'],
    ['pc Jim hp 3', 'already a character called Jim'],
    ['add 0 goblin', 'must be at least 1'],
    ['add 1000000 goblin', 'At most 500'],
    ['add zzz', 'The bestiary has no “zzz”'],
    ['roll 999999999d6', 'too many dice'],
    ['wait 99999999d', '3,660 days'],
    ['wait soon', 'Give a time'],
    ['answer 9 @jim', 'No roll is due for Jim'],
    ['next', 'No fight is running'],
    ['end @jim', 'takes no creature'],
    ['rules magic', 'no rule system called “magic”'],
    ['rules radiation-5e radiation-35e', 'one radiation model'],
    ['expose heavy @jim', 'is off in this campaign'],
    ['redo', 'nothing to redo'],
  ])('%j is refused, and changes nothing', (line, cause) => {
    const t = script(SCENE)
    const before = t.world.state
    expect(() => t.play('', line)).toThrow(new RegExp(`^line 2 .*${cause.replace(/[.*]/g, '\\$&')}`))
    expect(t.world.state).toBe(before)
  })
})

test.each([
  ['dm', 'dmg '],
  ['add 4 adult r', 'add 4 Adult Red Dragon '],
  ['dmg 4 fi', 'dmg 4 fire '],
  ['cond poi', 'cond poisoned '],
  ['heal 3 @hob', 'heal 3 @hobgoblin '],
])('%j completes to %j', (line, completed) => {
  const { world, table } = script(SCENE)
  expect(complete(line, world, table.library).completions[0]?.line).toBe(completed)
})

test('any line is carried out or refused, and can be completed', () => {
  const t = script(
    `rules hero-points big-beasties alignment injuries element-133 radiation-5e mutations intoxication plasmids\npc Jim hp 40\nadd adult red dragon\nstart`,
  )
  const verbs = verbsOf(t.world)
  const words = verbs.flatMap((verb) => [
    ...verb.usage.split(' '),
    ...(verb.suggest?.(t.world, t.table.library).slice(0, 12) ?? []),
  ])
  const odd = [
    '@jim',
    '@jim',
    '@dragon',
    '@dragon/2',
    '@dragon/0',
    '@',
    '@/',
    '"',
    '-1',
    '0',
    '1e9',
    '99999999999',
    '2d6',
    '1.5',
    '__proto__',
    'constructor',
    'toString',
    '<b>',
    'é',
    '#',
  ]
  const word = fc.oneof(fc.constantFrom(...words), fc.constantFrom(...odd))
  const line = fc
    .tuple(fc.constantFrom(...verbs.map(({ words }) => words[0])), fc.array(word, { maxLength: 4 }))
    .map((parts) => parts.flat().join(' '))
  const property = fc.property(line, (typed) => {
    complete(typed, t.world, t.table.library)
    try {
      const reading = readLine(typed, t.world, t.table.library, { selection: [t.creature('jim').id] })
      if ('commands' in reading) t.table.preview(reading.commands)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
    }
  })
  fc.assert(property, { seed: 2, numRuns: 6000 })
})

test('no verb takes another’s word, but for alignment’s, which adds to the core’s', () => {
  const verbs = [...script().world.book.rules.flatMap(verbsOfRule), ...CORE_VERBS, ...STEP_VERBS]
  const words = verbs.flatMap(({ words }) => words)
  expect(words.filter((word, place) => words.indexOf(word) < place)).toEqual(['session'])
})

test('every line in the manual’s table of verbs runs, in its order', () => {
  const rows = manual.split('## Verbs')[1]!.split('## Scripts')[0]!.split('\n')
  const lines = rows.flatMap((row) => [...(row.split('|')[1] ?? '').matchAll(/`([^`]+)`/g)].map(([, line]) => line!))
  /** What a line needs that the lines above it have not left. */
  const before: Record<string, string> = {
    'levelup @jim': 'answer 9 @jim',
    delay: 'init 30 @jim\nstart',
    'cast hold person @orc by @cora': 'add orc\npc Cora hp 30 dc 15',
    'again @orc by @cora': 'cast spiritual weapon @orc by @cora',
    'aura Glow 10 medium @hulk': 'system radiation-5e on',
    'do claws @jim by @ghoul': 'system radiation-5e off\nremove @orc @cora\nadd ghoul\nrolls ask',
    'do multiattack @jim by @troll': 'remove @ghoul\nadd troll',
    'retarget @ann': 'pc Ann hp 9',
    'escape @jim': 'remove @troll @ann\nadd crocodile\ndo bite @jim by @crocodile\nanswer 30\nanswer 3',
    'damage average': 'remove @crocodile\nrolls characters',
    'takeback 2 @jim': 'dmg 1 @jim\ndmg 2 @jim',
    'stabilize @jim': 'hp 0 @jim',
    'kill @rex': 'heal 40 @jim',
    'choose tail attack @dragon': 'add adult red dragon init 0\nnext',
    'wait 2h': 'end\nrolls auto',
    'wait stop': 'rolls ask\nsave con 10 @jim\nwait 1h',
  }
  const t = script('', 3)
  for (const line of lines) t.play(before[line] ?? '', line)
  expect(lines.length).toBeGreaterThan(70)
  expect(t.show().session).toBe(2)
})
