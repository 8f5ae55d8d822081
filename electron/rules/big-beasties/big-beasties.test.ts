import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Refusal } from '../../../shared/refusal'
import { movementOf } from '../../core/creatures/numbers'
import { ofKind } from '../../core/creatures/effects'
import { script, srdLibrary, type TestTable } from '../../script/testing'
import { due, hits, notes, offers, panel, press, sheet, takeBack, told } from '../testing'
import { bigBeasties } from '.'

const hulk = (more = '') =>
  script(`rules big-beasties ${more}\nrolls ask\nnpc Hulk cr 10 hp 200 size huge\nsplit Body, Claw, Tail, Sac @hulk`)
const pools = (t: TestTable, name = 'hulk') => t.show(`@${name}`).pools
const hp = (t: TestTable, name?: string) => pools(t, name).map((pool: any) => pool.hp)
const bars = (t: TestTable) =>
  pools(t)
    .map((pool: any) => `${pool.hp}/${pool.maxHp}`)
    .join(' ')
const broken = (t: TestTable) => pools(t).flatMap((pool: any) => (pool.broken ? pool.name : []))
const struckOut = (t: TestTable, name: string) =>
  ofKind(sheet(t, name).effects, 'strikeOut').map(({ change }) => change.feature)

test.each([
  ['0', 0],
  ['1/2', 0],
  ['1', 2],
  ['4', 2],
  ['5', 3],
  ['8', 3],
  ['9', 4],
  ['12', 4],
  ['13', 5],
  ['16', 5],
  ['17', 6],
  ['22', 6],
  ['23', 7],
  ['30', 7],
])('a Large monster of CR %s has %i separate pools', (cr, count) => {
  expect(pools(script(`rules big-beasties\nnpc Hulk cr ${cr} hp 100 size large`))).toHaveLength(count)
})

test('the adult red dragon', () => {
  const t = script('rules big-beasties\nrolls ask\nadd adult red dragon')
  const fly = () => movementOf(t.creature('dragon'), sheet(t, 'dragon').effects, 40).fly?.value
  expect([hp(t, 'dragon'), fly()]).toEqual([[46, 42, 42, 42, 42, 42], 80])
  t.play('dmg 50 @dragon/wings')
  expect(pools(t, 'dragon').slice(0, 2)).toMatchObject([
    { name: 'Body', hp: 38 },
    { name: 'Wings', hp: 0 },
  ])
  expect([t.show('@dragon').hp, due(t, 'dragon'), fly()]).toEqual([206, ['Con save'], 0])
  t.play('dmg 42 @dragon/tail')
  expect(struckOut(t, 'dragon')).toEqual([expect.stringMatching(/^Wing Attack/), 'Tail', 'Tail Attack'])
})

test('ruling 1: every big SRD monster gets distinct names that add up', () => {
  const t = script('rules big-beasties')
  for (const block of srdLibrary.monsters().filter(({ size, cr }) => size === 'huge' && (cr ?? 0) >= 1)) {
    const [id] = t.run({ type: 'creature.add', block: block.id }).added
    const own = (t.world.state.creatures[id!]!.systems['big-beasties'] as any).pools
    expect(new Set(own.map((pool: any) => pool.name)).size).toBe(own.length)
    expect(own.reduce((sum: number, pool: any) => sum + pool.hp, 0)).toBe(block.hp)
  }
})

test('ruling 1: anything can be split or merged in a click', () => {
  const t = script('rules big-beasties\nnpc Hulk cr 6 hp 100\ndmg 10 @hulk')
  expect(pools(t)).toEqual([])
  press(t, panel(t, 'big-beasties', 'hulk'), 'Split into 3 parts')
  expect(bars(t)).toBe('32/34 29/33 29/33')
  press(t, panel(t, 'big-beasties', 'hulk'), 'Merge')
  expect(t.play('rules none', 'rules big-beasties').show('@hulk')).toMatchObject({ hp: 90, pools: [] })
})

test('ruling 1: names, sizes and links are edited, and saved with the creature', () => {
  const t = script('rules big-beasties\nrolls ask\nadd owlbear\nsplit Body, Beak, Paws @owlbear')
  t.play('pool size 10 @owlbear/beak', 'pool link claws @owlbear/paws', 'pool loses its grip @owlbear/paws')
  expect(hp(t, 'owlbear')).toEqual([30, 10, 19])
  const saved = bigBeasties.contributions.find(({ forBlock }) => forBlock)!.forBlock!(t.creature('owlbear'))
  const owlbear = srdLibrary.monsters().find(({ name }) => name === 'Owlbear')!
  t.run({
    type: 'creature.add',
    block: { ...owlbear, name: 'Twin', systems: { 'big-beasties': JSON.parse(JSON.stringify(saved)) } },
  })
  expect(hp(t, 'twin')).toEqual([30, 10, 19])
  t.play('dmg 10 @twin/beak', 'dmg 19 @twin/paws')
  expect([struckOut(t, 'twin'), notes(t, 'twin')]).toEqual([['Beak', 'Claws'], 'Lost: its grip'])
})

test('a new CR, size or maximum reshapes the pools', () => {
  const t = script('rules big-beasties\nnpc Hulk cr 2 hp 100\nedit size large @hulk')
  expect(bars(t)).toBe('50/50 50/50')
  expect(bars(t.play('edit cr 5 hp 90 @hulk'))).toBe('30/30 30/30 30/30')
  expect(bars(hulk().play('edit hp 100 @hulk'))).toBe('25/25 25/25 25/25 25/25')
})

test.each(['Body, Club arm, Legs', 'Body "Club arm" Legs'])('“split %s” names three pools', (names) => {
  expect(pools(hulk().play(`split ${names} @hulk`)).map((pool: any) => pool.name)).toEqual(['Body', 'Club arm', 'Legs'])
})

test('bad shapes are refused', () => {
  expect(() => hulk().play('split Body, body @hulk')).toThrow('Two parts cannot both be called')
  expect(() => hulk().play('pool size 198 @hulk/claw')).toThrow('197 at most')
  expect(() => hulk().play('pool hp 51 @hulk/claw')).toThrow('50 at most')
  expect(() => hulk().play('npc Rat hp 2', 'split 3 @rat')).toThrow('too few hit points')
})

test('ruling 2: a cut comes off what was lost, then off standing pools, and breaks none', () => {
  const t = hulk().play('dmg 20 @hulk/tail', 'set maxhp 185 @hulk')
  expect(bars(t)).toBe('50/50 50/50 30/35 50/50')
  t.play('set maxhp 120 @hulk')
  expect([bars(t), broken(t), due(t, 'hulk')]).toEqual(['0/0 40/40 30/30 50/50', [], []])
  t.play('set maxhp 200 @hulk', 'heal 55 @hulk')
  expect(bars(t)).toBe('50/50 45/50 30/50 50/50')
})

test('ruling 2: radiation’s cut comes off what its damage took', () => {
  const t = hulk('radiation-5e').play('expose heavy @hulk', 'answer 1 @hulk', 'answer 21 @hulk')
  expect(bars(t)).toBe('29/29 50/50 50/50 50/50')
  takeBack(t)
  expect(bars(t)).toBe('50/50 50/50 50/50 50/50')
})

test('a cut stays on its pool when its system is turned off and on', () => {
  const t = hulk('injuries').play('dmg 20 @hulk/tail', 'injure lasting wound @hulk', 'dmg 9 @hulk')
  expect(bars(t)).toBe('41/50 50/50 30/46 50/50')
  expect(bars(t.play('rules none', 'rules big-beasties injuries'))).toBe('41/50 50/50 30/46 50/50')
  expect(bars(t.play('set maxhp 200 @hulk', 'set maxhp 196 @hulk'))).toBe('41/50 50/50 30/46 50/50')
})

test('ruling 3: unaimed damage goes to the first that stands, and spills on', () => {
  const t = hulk().play('dmg 60 @hulk', 'dmg 5 @hulk', 'dmg 90 @hulk/sac')
  expect([hp(t), due(t, 'hulk').length]).toEqual([[0, 0, 45, 0], 3])
})

test('ruling 3: by the switch, what is left over is lost', () => {
  const t = hulk()
  t.run({ type: 'switch.set', switch: 'big-beasties/spill', on: false })
  expect(t.play('dmg 70 @hulk/claw', 'dmg 9 @hulk/claw').show('@hulk').hp).toBe(150)
})

test('temporary hit points absorb before any pool', () => {
  expect(hp(hulk().play('temp 10 @hulk', 'dmg 55 @hulk/claw'))).toEqual([50, 5, 50, 50])
})

test('ruling 4: an emptied pool brings an injury that runs even with injuries off', () => {
  const t = hulk().play('dmg 50 @hulk/claw', 'answer 6 @hulk', 'answer 9 @hulk')
  expect(t.show('@hulk')).toMatchObject({ speed: 15, injuries: ['Broken Leg (left)'] })
  expect(t.play('wait 14d').show('@hulk').speed).toBe(30)
  expect(() => t.play('pc Jim hp 9', 'injure @jim')).toThrow('Injuries is off')
})

test('ruling 4: it fights on, flees with its pools, or falls unconscious', () => {
  const t = hulk().play('dmg 50 @hulk/claw')
  expect(offers(t)).toEqual([['Fights on', 'Flees', 'Falls unconscious']])
  expect(t.play('choose falls').show('@hulk').conditions).toEqual(['unconscious'])
  t.play('undo', 'choose flees')
  expect([t.show().order, hp(t)]).toEqual([[], [50, 0, 50, 50]])
})

test.each(['2014', '3.5'])('ruling 4: the last pool defeats it with no roll, in %s', (edition) => {
  const t = hulk('injuries').play(`edition ${edition}`, 'dmg 50 @hulk', 'dmg 154 @hulk')
  expect(t.show('@hulk')).toMatchObject({ hp: 0, dead: true, due: [] })
  expect(offers(t)).toEqual([])
  takeBack(t)
  expect([hp(t), t.show('@hulk').dead]).toEqual([[0, 50, 50, 50], false])
})

test('ruling 4: a character’s last pool brings no roll of its own either', () => {
  const t = script('rules big-beasties\nrolls ask\npc Jim hp 20\nsplit 2 @jim\ndmg 10 @jim\nanswer 13 @jim')
  expect(t.play('dmg 10 @jim').show('@jim')).toMatchObject({ hp: 0, dead: false, due: [] })
})

test('a hit for over half has its own roll beside the pools’, only while injuries are on', () => {
  expect(due(hulk('injuries').play('dmg 101 @hulk'), 'hulk')).toHaveLength(3)
  expect(due(hulk().play('dmg 101 @hulk'), 'hulk')).toHaveLength(2)
})

test('ruling 5: healing fills standing pools in order, and a broken one only by name', () => {
  const t = hulk().play('dmg 10 @hulk/sac', 'dmg 58 @hulk/claw', 'answer 20 @hulk', 'heal 12 @hulk')
  expect(hp(t)).toEqual([50, 0, 50, 44])
  expect(t.play('heal 99 @hulk', 'rest long').show('@hulk').hp).toBe(150)
  expect([hp(t.play('heal 7 @hulk/claw')), broken(t)]).toEqual([[50, 7, 50, 50], []])
  expect(hp(t.play('dmg 999 @hulk', 'heal 5 @hulk'))).toEqual([5, 0, 0, 0])
})

test('taking back one hit mends its pools and injury, and keeps what came after', () => {
  const t = hulk().play('dmg 58 @hulk/claw', 'answer 6 @hulk', 'answer 19 @hulk', 'dmg 7 @hulk/tail')
  takeBack(t, 0)
  expect([hp(t), broken(t), t.show('@hulk').injuries, offers(t)]).toEqual([[50, 50, 43, 50], [], [], []])
})

test('players hear of a part only when it breaks, and not of the injury', () => {
  const t = hulk().play('pc Jim hp 9', 'init 5 @jim', 'init 4 @hulk', 'start', 'dmg 9 @hulk/sac', 'dmg 50 @hulk/claw')
  t.play('answer 6 @hulk', 'answer 19 @hulk')
  expect(told(t)).toContain('Claw')
  expect(told(t)).not.toMatch(/Sac|Tail|Jaw/)
})

test('whatever happens, pools add up and undo restores them', () => {
  const aim = fc.constantFrom('@hulk', '@hulk/1', '@hulk/2', '@hulk/3')
  const amount = fc.integer({ min: 1, max: 90 })
  const lines = fc.oneof(
    fc
      .tuple(fc.constantFrom('dmg', 'dmg', 'heal', 'pool size', 'pool hp'), amount, aim)
      .map((words) => words.join(' ')),
    fc
      .tuple(fc.constantFrom('hp', 'edit hp', 'set maxhp', 'set con', 'temp'), amount)
      .map((words) => `${words.join(' ')} @hulk`),
    fc.constantFrom(
      'split 3 @hulk',
      'split 5 @hulk',
      'expose heavy @hulk',
      'cure greater @hulk',
      'rest long',
      'kill @hulk',
      'revive @hulk',
      'injure rotting flesh @hulk',
      'edition 3.5',
      'system big-beasties off',
      'system radiation-5e off',
      'take back',
    ),
  )
  const property = fc.property(fc.array(lines, { maxLength: 14 }), (played) => {
    const t = hulk('injuries radiation-5e').play('rolls auto')
    for (const line of played) {
      try {
        if (line !== 'take back') t.play(line)
        else if (hits(t).length > 0) takeBack(t, 0)
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
      }
    }
    const shown = t.play('system big-beasties on').show('@hulk')
    if (shown.pools.length === 0) return
    const sum = (key: string) => shown.pools.reduce((total: number, pool: any) => total + pool[key], 0)
    expect([sum('hp'), sum('maxHp')]).toEqual([Math.max(0, shown.hp), shown.maxHp])
    for (const pool of shown.pools)
      expect(pool.hp >= 0 && pool.hp <= pool.maxHp && !(pool.broken && pool.hp)).toBe(true)
    expect(t.play('dmg 30 @hulk', 'heal 1 @hulk', 'undo', 'undo').show('@hulk').pools).toEqual(shown.pools)
  })
  fc.assert(property, { seed: 133, numRuns: 80 })
})
