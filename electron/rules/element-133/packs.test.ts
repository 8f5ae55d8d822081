import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { linkTo } from '../../../shared/links'
import { diceOf, meanOf } from '../../core/rolls/dice'
import { sheetOf } from '../../core/creatures/sheet'
import { testFor } from '../../core/rolls/rolls'
import { scheduled } from '../../features/schedule/schedule'
import { readingOf } from '../../features/statblocks/reading'
import { coverageOf, leftToGm } from '../../features/statblocks/reading/coverage'
import { script, srdLibrary } from '../../script/testing'
import { findMonsters } from '../../views/reference/bestiary'
import { isBig, poolsAt } from '../big-beasties/anatomy'
import { contentsOf, readPack } from '../tracks/packs'

const packOf = (name) =>
  readPack(readFileSync(new URL(`../../../resources/packs/${name}.json`, import.meta.url), 'utf8'), script().world.book)
const packs = ['the-surface', 'the-risen-dead', 'the-inhumans'].map(packOf)
const ours = packs.flatMap(({ monsters }) => monsters)
const each = ours.map((block) => [block.name, block])
const campaign = (...lines) =>
  script('preset element-133\nrolls ask\ndamage average\npc Jim level 9 hp 200 ac 10').play(...lines)
const use = (t, name) => (t.run({ type: 'homebrew.save', contents: contentsOf(packOf(name)) }), t)
const due = (t) => Object.values(t.world.state.due)

test('an Element 133 campaign has them from the start, and no other does', () => {
  const found = (t, query) =>
    findMonsters({ monsters: t.table.library.monsters(), isOwn: () => false, edition: '2014' }, { query }).length
  for (const query of ['mutant', 'raider', 'rifle', 'risen', 'inhuman']) {
    expect(found(campaign(), query), query).toBeGreaterThan(0)
    expect(found(script(), query), query).toBe(0)
  }
  expect(ours.length).toBeGreaterThanOrEqual(45)
  expect([Math.min(...ours.map(({ cr }) => cr)), Math.max(...ours.map(({ cr }) => cr))]).toEqual([1 / 8, 20])
  expect(JSON.stringify(ours)).not.toMatch(/magic|\bspells?\b/i)
})

/** These tell the GM something, and have nothing to roll or apply. */
const TOLD = [
  'Lamp Belly',
  'Spotter',
  'Scarper',
  'Go to Ground',
  'Gone',
  'Lies Still',
  'Draws a Crowd',
  'One of the Flock',
  'Last Decay',
  'Legendary Resistance (3/Day)',
]

test.each(each)('every feature of the %s is read whole', (_, block) => {
  for (const feature of block.features.filter(({ name }) => !TOLD.includes(name))) {
    const reading = readingOf(feature, block)
    expect(leftToGm(reading), feature.name).toEqual([])
    expect(['whole', 'none'], feature.name).toContain(coverageOf(feature, block))
    const { activities, routines, traits } = reading
    expect(activities.length + routines.length + traits.length, feature.name).toBeGreaterThan(0)
    const exposures = activities.flatMap(({ results }) => results).filter(({ kind }) => kind === 'exposure')
    expect(exposures.length, feature.name).toBe(feature.text.split('exposed to').length - 1)
    if (feature.section === 'trait') for (const { trigger } of activities) expect(trigger, feature.name).toBeDefined()
  }
})

describe('beside SRD monsters of the same CR', () => {
  const activitiesOf = (block) =>
    block.features.filter(({ section }) => section === 'action').flatMap((one) => readingOf(one, block).activities)
  const damageOf = (activity) =>
    (activity?.results ?? []).reduce((sum, one) => sum + (one.kind === 'damage' ? meanOf(diceOf(one.dice)) : 0), 0)

  /** With its best attack or Multiattack, if all of it hits. */
  function damageARound(block) {
    const chosen = ({ feature, activity = 0 }) =>
      readingOf(
        block.features.find((one) => linkTo(one) === feature),
        block,
      ).activities[activity]
    const routines = block.features
      .filter(({ section }) => section === 'action')
      .flatMap((one) => readingOf(one, block).routines)
    const sums = routines.map((steps) =>
      steps.reduce(
        (sum, { times, choices }) => sum + times * Math.max(...choices.map((one) => damageOf(chosen(one)))),
        0,
      ),
    )
    return Math.max(
      0,
      ...sums,
      ...activitiesOf(block)
        .filter(({ attack }) => attack)
        .map(damageOf),
    )
  }
  const toHit = (block) => Math.max(0, ...activitiesOf(block).map(({ attack }) => attack?.bonus ?? 0))
  const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

  /** Where the SRD has few of a CR, the nearest ones join them. */
  function peersOf(cr) {
    for (let spread = 0; ; spread++) {
      const peers = srdLibrary.monsters().filter((one) => Math.abs(one.cr - cr) <= spread && toHit(one) > 0)
      if (peers.length >= 6) return peers
    }
  }

  test.each(each)('the %s is near their median', (_, block) => {
    const usual = (measure) => median(peersOf(block.cr).map(measure))
    for (const [what, measure] of Object.entries({ hp: ({ hp }) => hp, damage: damageARound })) {
      expect.soft(measure(block) / usual(measure), what).toBeGreaterThanOrEqual(0.6)
      expect.soft(measure(block) / usual(measure), what).toBeLessThanOrEqual(1.5)
    }
    expect.soft(Math.abs(block.ac - usual(({ ac }) => ac)), 'AC').toBeLessThanOrEqual(4)
    expect.soft(Math.abs(toHit(block) - usual(toHit)), 'to hit').toBeLessThanOrEqual(3)
    expect(block.hp).toBe(meanOf(diceOf(block.hitDice)))
  })
})

describe('in play', () => {
  const big = ours.filter(isBig)

  test('a dozen or more are Big Beasties', () => expect(big.length).toBeGreaterThanOrEqual(12))

  test.each(big.map((block) => [block.name, block]))('each part of the %s takes something with it', (name, block) => {
    const parts = block.systems['big-beasties']
    expect(parts).toHaveLength(poolsAt(block.cr))
    for (const [place, { size, links }] of parts.entries()) {
      const t = campaign(`add ${name}`)
      const beast = () => t.creature(name.replaceAll(/\W/g, ''))
      t.run({
        type: 'damage',
        targets: [{ creature: beast().id, aim: `p${place + 1}` }],
        damage: [{ dice: String(size) }],
      })
      const lost = sheetOf(beast(), t.world).effects.map(({ change }) => change)
      expect(links.length).toBeGreaterThan(0)
      for (const [kind, what] of links.map((link) => link.split(':'))) {
        if (kind === 'speed') expect(what === 'walk' ? block.speed : block.movement[what]).toBeGreaterThan(0)
        else
          expect(
            [block.features.map(linkTo), lost.map(({ feature }) => feature)].map((all) => all.includes(what)),
          ).toEqual([true, true])
      }
    }
  })

  test('a cone exposes to the intensity that it names', () => {
    const t = campaign('add last isotope', 'do second sunrise @jim by @last')
    expect(due(t)).toMatchObject([{ kind: 'save', ability: 'con', dc: 20 }])
  })

  test('an aura comes round with its turn, until the part that has it breaks', () => {
    const asked = (...lines) => {
      const t = campaign('add ash moth', 'init 20 @jim', 'init 5 @ash', ...lines, 'start', 'next')
      return Object.values(t.world.state.offers).filter(({ why, text }) => `${why} ${text}`.includes('Fallout')).length
    }
    expect([asked(), asked('dmg 70 @ash/abdomen')]).toEqual([1, 0])
  })

  test('a maiming blow brings the injury roll', () => {
    const t = campaign('add tumor boar', 'do tusks @jim by @tumor', 'answer 19', 'answer fail @jim')
    expect(due(t).map(({ rule }) => rule)).toEqual(['injuries'])
  })

  test('a bite brings the save against the Grey, where that pack is in use', () => {
    const t = use(campaign('add risen sprinter'), 'the-grey').play('do bite @jim by @risen', 'answer 19')
    expect(due(t)).toMatchObject([{ kind: 'save', dc: 13, why: expect.stringContaining('Bitten') }])
  })

  test('the suit helps against radiation, and a dose wears off and leaves a habit', () => {
    const t = use(campaign('cond hazmat suit @jim', 'expose low @jim'), 'wasteland-kit')
    expect(testFor(due(t)[0], t.creature('jim'), t.world).edge).toBe('advantage')
    const speed = () => sheetOf(t.creature('jim'), t.world).speed.value
    t.play('answer pass', 'habit redline @jim')
    expect(speed()).toBe(40)
    t.play('wait 10m')
    expect(speed()).toBe(30)
  })

  test('each monster that a table names is offered', () => {
    for (const { id, rows } of packs.flatMap(({ tables }) => tables)) {
      for (const [place, row] of rows.entries()) {
        const named = ours.filter(({ name }) => row.toLowerCase().replaceAll('men', 'man').includes(name.toLowerCase()))
        const t = campaign().dice(place + 1)
        t.run({ type: 'table.roll', table: id })
        const offered = Object.values(scheduled.of(t.world).happenings).flatMap(({ offers }) => Object.values(offers))
        expect(offered.map(({ name }) => name).sort(), row).toEqual(named.map(({ name }) => name).sort())
      }
    }
  })
})
