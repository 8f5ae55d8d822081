import { describe, expect, test } from 'vitest'
import type { Audience } from '../../../shared/views/summary'
import { hitLanded } from '../../core/combat/hits'
import { dread } from '../../rules/tracks/testing'
import { script, type TestTable } from '../../script/testing'
import { published, summaryOf } from '.'
import { endingOf } from './ending'
import { toMarkdown } from './formats'
import { mergeLines } from './lines'
import { EVENING } from './testing'

const markdown = (t: TestTable, audience: Audience, session = t.world.state.session) =>
  toMarkdown(published(summaryOf(t.table, session, audience)))
const sections = (t: TestTable, audience: Audience, session = t.world.state.session) =>
  summaryOf(t.table, session, audience).chapters[0].sections
const rows = (t: TestTable, audience: Audience) => sections(t, audience)[0].blocks[0].rows

const fight = (...lines: string[]) =>
  script('pc Ann hp 30\npc Bo hp 20\nnpc Hulk hp 100\ninit 20 @ann\ninit 10 @bo\ninit 5 @hulk').play(...lines)
const ROUND = ['next', 'next', 'next']

describe('a fight', () => {
  const played = () =>
    fight(
      'resist fire @hulk',
      'start',
      'dmg 40 fire @hulk by @ann',
      'dmg 20 @bo by @hulk',
      'heal 6 @bo',
      ...ROUND,
    ).play('dmg 90 @hulk by @bo', 'end')

  test('the GM has what got through, and the monster’s hit points', () => {
    expect(
      rows(played(), 'gm').map(({ name, dealt, took, course }) => [name, dealt, took, course.map(({ hp }) => hp)]),
    ).toEqual([
      ['Ann', 20, 0, [30]],
      ['Bo', 90, 20, [20, 0, 6]],
      ['Hulk', 20, 110, [100, 80, 0]],
    ])
  })

  test('players have what they rolled, and nothing of the monster’s', () => {
    const [ann, , hulk] = rows(played(), 'players')
    expect(ann.dealt).toBe(40)
    expect(hulk).toEqual({ key: expect.any(String), name: 'Hulk', foe: true, dealt: 20 })
  })

  test('is told by its turning points', () => {
    const [{ title, lead, blocks }] = sections(played(), 'players')
    expect([title, lead]).toEqual(['The fight with Hulk', 'Day 1, 08:00. It took 2 rounds. The foe fell.'])
    expect(blocks[1].lines.map(({ when, text }) => `${when}: ${text}`)).toEqual([
      'Round 1: Bo went down',
      'Round 1: Bo got back up',
      'Round 2: Bo dealt Hulk the hardest blow of the fight: 90 damage',
      'Round 2: Bo felled Hulk',
    ])
  })

  test.each(['gm', 'players'] as const)('what was undone or taken back leaves no mark for %s', (audience) => {
    const t = fight('start', 'dmg 7 @ann', 'undo', 'dmg 11 @bo by @hulk', 'dmg 3 @bo by @hulk')
    t.run({ type: 'hit.takeBack', event: t.table.events().find(hitLanded.read).id })
    expect(markdown(t, audience)).toBe(markdown(fight('start', 'dmg 3 @bo by @hulk'), audience))
  })

  test('that spans two game sessions is in both', () => {
    const t = fight('start', ...ROUND, 'dmg 4 @ann by @hulk', 'session end', 'dmg 5 @ann by @hulk', ...ROUND, 'end')
    expect(sections(t, 'players', 1)[0].lead).toMatch(/stands in round 2/)
    expect(sections(t, 'players', 2)[0].blocks[0]).toMatchObject({
      rounds: [2, 3],
      rows: [
        { name: 'Ann', took: 5, course: [{ hp: 26 }, { hp: 21 }] },
        { name: 'Bo', course: [{ hp: 20 }] },
        { name: 'Hulk' },
      ],
    })
  })

  test('that is broken off twice, or left running, keeps its round', () => {
    const t = fight('start', ...ROUND, ...ROUND)
    const { id } = t.world.state.fight
    // The second pause takes no game time, and so is no break in the story.
    for (const meanwhile of ['wait 1m', '', 'wait 1m']) {
      t.run({ type: 'fight.pause' })
      t.play(meanwhile).run({ type: 'fight.resume', fight: id })
    }
    t.play('session end', 'dmg 1 @ann')
    const ends = (session) =>
      sections(t, 'players', session).flatMap(({ kind, lead }) => (kind === 'fight' ? lead.split('. ')[1] : []))
    expect(ends(1)).toEqual(['It broke off in round 3.', 'It broke off in round 3.', 'It stands in round 3.'])
    expect(ends(2)).toEqual(['It stands in round 3.'])
  })

  test('what a foe took is unknown to players, which is not none', () => {
    expect(markdown(played(), 'players')).toMatch(/\| Ann .* \| 40 \| – \|[^]*\| Hulk .* \| 20 \| \? \|/)
  })

  test('a foe that players have met stays in it, though the GM hides it afterwards', () => {
    const t = fight('start', 'dmg 4 @hulk by @ann', 'flee @hulk', 'end')
    const before = markdown(t, 'players')
    expect(markdown(t.play('hide @hulk'), 'players')).toBe(before)
    expect(before).toContain('Hulk left the fight')
  })

  test('hidden creatures, and monsters prepared outside a fight, are not in the players’', () => {
    const t = fight('npc Lurker hp 9', 'hide @lurker', 'start', 'dmg 4 @ann by @lurker', 'dmg 9 @lurker by @bo', 'end')
    t.play('npc Dragon hp 9', 'dmg 9 @dragon')
    expect(markdown(t, 'players')).not.toMatch(/Lurker|Dragon|Someone|felled/)
    expect(markdown(t, 'gm')).toMatch(/Bo felled Lurker/)
  })
})

describe('a whole evening', () => {
  const t = script(EVENING.join('\n'))
  const before = { players: markdown(t, 'players'), gm: markdown(t, 'gm') }

  test('the players’ has no true name, note, meter, DC or experience', () => {
    const secrets = [/Vampire/, /east pipe/, /meter/, /pump running/, /\bDC\b/, /\bXP\b/]
    expect(secrets.filter((secret) => secret.test(before.players))).toEqual([])
    expect(secrets.filter((secret) => secret.test(before.gm))).toEqual(expect.arrayContaining(secrets.slice(0, 4)))
    for (const shown of [
      'Old man',
      'Claw broke',
      'talked the gate guards down',
      'Mara gained the mutation Nuked',
      '20 days',
    ])
      expect(before.players).toContain(shown)
  })

  test('it reads the same after it has ended and play has gone on', () => {
    t.play('session end', 'dmg 5 @mara', 'rename Old Joe @joe', 'remove @tuck', 'wait 3d')
    expect({ players: markdown(t, 'players', 5), gm: markdown(t, 'gm', 5) }).toEqual(before)
  })
})

test('the GM’s summary gives a track’s stage with its number', () => {
  const t = fight()
  t.run(dread({ stages: [{ name: 'Rattled', at: 3 }] }))
  expect(markdown(t.play('dread 4 @ann'), 'gm')).toMatch(/reached Rattled \\?\(at 4\\?\)[^]*Rattled · Dread 4\/10/)
})

test('what carries over has its due date', () => {
  const t = fight('rules injuries', 'injure mild concussion @ann', 'cond poisoned 2h @bo', 'session end')
  expect(markdown(t, 'players', 1)).toMatch(/Mild Concussion \(.*Day 2, 08:00\)/)
  expect(markdown(t, 'gm', 1)).toMatch(/Poisoned \(until Day 1, 10:00\)/)
})

test('the GM’s words are added, and lines are left out of one summary only', () => {
  const t = fight('rules hero-points', 'hero +1 a secret deed @ann', 'hero +2 held the door @bo')
  const { key } = sections(t, 'players').find(({ title }) => title === 'Hero points').blocks[0].lines[0]
  t.run(
    { type: 'summary.leaveOut', session: 1, audience: 'players', line: key, out: true },
    { type: 'note.write', subject: { on: 'recap', session: 1 }, text: 'It **rained**.' },
    { type: 'note.write', subject: { on: 'session', session: 1 }, text: 'Bo is the traitor.' },
    { type: 'summary.title', session: 1, title: 'Rain' },
  )
  expect(markdown(t, 'players')).toMatch(/# Session 1: Rain[^]*It \*\*rained\*\*\.[^]*held the door/)
  expect(markdown(t, 'players')).not.toMatch(/secret deed|traitor/)
  expect(markdown(t, 'gm')).toMatch(/rained[^]*secret deed[^]*traitor/)
  expect(() => summaryOf(t.table, 2, 'gm')).toThrow('Game session 2 has not been played yet.')
})

test('the same thing at the same time makes one line', () => {
  const line = (who, rest, when = 'Day 1') => ({ who, when, text: `${who} ${rest}` })
  const lines = [line('Ann', 'drank'), line('Bo', 'drank'), line('Ann', 'drank'), line('Bo', 'drank')]
  const more = [line('Ann', 'was sick'), line('Bo', 'was sick'), line('Ann', 'drank', 'Day 2')]
  expect(mergeLines([...lines, ...more]).map(({ text }) => text)).toEqual([
    'Ann and Bo drank (twice)',
    'Ann and Bo were sick',
    'Ann drank',
  ])
})

test('merged lines end as things did', () => {
  const lines = ['Ann fell ill', 'Ann got well', 'Ann fell ill', 'Bo slept', 'Bo got well']
  expect(mergeLines(lines.map((text) => ({ text, who: text.split(' ')[0] }))).map(({ text }) => text)).toEqual([
    'Ann got well',
    'Ann fell ill (twice)',
    'Bo slept',
    'Bo got well',
  ])
})

test('each unresolved thing is listed until its fix is taken', () => {
  const t = fight('rules radiation-5e', 'zone Hall low', 'enter Hall @ann', 'start', 'dmg 20 @bo')
  expect(endingOf(t.world).unresolved.map(({ text }) => text)).toEqual([
    'A fight is running, in round 1',
    expect.stringMatching(/^A roll is due from Ann: Low/),
    'Bo is dying',
    'Ann is still in Hall',
  ])
  for (let left = 4; left > 0; left--) t.run(...endingOf(t.world).unresolved[0].fix.commands)
  expect(endingOf(t.world).unresolved).toEqual([])
})

test('foes who join late are in their row’s hit points, struck or not', () => {
  const t = script('pc Ann hp 30\nadd 2 ghoul\nstart').play(...ROUND, 'add 2 ghoul', 'dmg 5 @ghoul3')
  const { name, course, most } = rows(t, 'gm').find(({ foe }) => foe)
  expect([name, course[0].hp, course.at(-1).hp, most]).toEqual(['Ghoul ×4', 88, 83, 88])
})
