// Secrets leave no trace: change all that is hidden, and what players get stays the same, byte for byte.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Refusal } from '../../../shared/refusal'
import { sheetOf } from '../../core/sheet'
import { rulebookOf } from '../../rules/registry'
import { randomCommand } from '../../script/random'
import { script } from '../../script/testing'
import { seededDice } from '../../table/dice'
import { playerView } from '.'
import { published, summaryOf } from '../summary'
import { toChat, toHtml, toMarkdown } from '../summary/formats'

const COMMON = 'hero-points big-beasties alignment injuries element-133 mutations intoxication'
const SETUPS = [
  `rules ${COMMON} radiation-5e`,
  `edition 2024\nrules ${COMMON} radiation-5e`,
  `edition 3.5\nrules ${COMMON} radiation-35e plasmids`,
]

/** The promise is for the default settings. */
const SETTINGS = ['display.healthOf', 'switch.set', 'alignment.reveal']

const rename = (one) => Object.assign(one, { name: `Secret ${one.id}`, family: 'Secret' })

/** Another number of hit points under the same word. */
function sameWord(hp: number, max: number, newMax: number): number {
  if (hp <= 0) return hp
  if (hp >= max) return newMax
  return hp > max / 2 ? newMax - 1 : Math.floor(newMax / (hp > max / 4 ? 2 : 4))
}

function otherState(world) {
  const state = structuredClone(world.state)
  const other = { state, book: rulebookOf(state.setup) }
  const { fight, creatures } = state
  for (const creature of Object.values<any>(creatures)) {
    Object.assign(rename(creature), { notes: 'A secret' })
    for (const { save } of Object.values<any>(creature.statuses)) if (save) save.dc += 3
    if (creature.kind === 'pc') continue
    const max = sheetOf(world.state.creatures[creature.id], world).maxHp.value
    Object.assign(creature.stats, { hp: creature.stats.hp + 41, ac: 23 })
    creature.hp = sameWord(creature.hp, max, sheetOf(creature, other).maxHp.value)
    creature.tempHp += 7
  }
  for (const roll of Object.values<any>(state.due))
    Object.assign(roll, { why: 'A secret' }, 'dc' in roll && { dc: roll.dc + 3 })
  for (const zone of Object.values<any>(state.zones)) Object.assign(zone, { name: 'A secret place', levels: {} })
  for (const block of Object.values<any>(state.blocks)) block.name = 'Secret'
  for (const id in fight.initiative) fight.initiative[id] += 5
  Object.assign(state.records.prep ?? {}, { campaignNotes: 'A secret', sessionNotes: { [state.session]: 'A secret' } })
  for (const verdict of state.records.alignment?.verdicts ?? [])
    Object.assign(verdict, { verdict: 'evil', note: 'A secret' })
  fight.name = 'The secret ambush'
  state.nextId += 1000

  // Those who are hidden leave the order, and another takes its head.
  const there = (id) => !creatures[id]?.hidden
  const place = fight.order.indexOf(fight.active)
  if (place >= 0) fight.active = [...fight.order.slice(place), ...fight.order].find(there) ?? null
  fight.order = fight.order.filter(there)
  const [model] = Object.values<any>(creatures)
  if (model) {
    creatures.lurker = { ...model, id: 'lurker', kind: 'monster', hidden: true, publicName: '' }
    fight.order.unshift('lurker')
  }
  return other
}

function otherEvents(events, world) {
  const kinds = new Map(Object.values<any>(world.state.creatures).map(({ id, kind }) => [id, kind]))
  for (const { type, data } of events) {
    for (const one of type === 'left' ? [data] : type === 'sessionEnded' ? data.cast : []) kinds.set(one.id, one.kind)
  }
  const renumbered = (id) => id && id * 3 + 1
  return structuredClone(events).flatMap((event) => {
    const { type, data, who } = event
    // A creature's leaving keeps the name that players may once have known it by.
    if (event.unseen && type !== 'left' && type !== 'takenBack') return []
    Object.assign(
      event,
      { id: renumbered(event.id), cause: renumbered(event.cause) },
      event.byUnseen && { by: 'lurker' },
    )
    if (type === 'takenBack')
      Object.assign(data, { event: renumbered(data.event), untrue: data.untrue.map(renumbered) })
    if (type === 'left') rename(data)
    if (type === 'sessionEnded') data.cast.forEach(rename)
    if (type === 'fightStarted') {
      data.fighters = data.fighters.filter(({ hidden }) => !hidden)
      for (const one of data.fighters) if (one.kind !== 'pc') Object.assign(one, { hp: 999, maxHp: 999 })
    }
    if (type.startsWith('fight')) Object.assign(data, { name: 'The secret ambush', xp: 9999, each: 99 })
    if (type === 'arrived') Object.assign(data, { family: 'Secret', hp: [999] })
    if (type === 'zone') data.zone = 'A secret place'
    if (type === 'hit') Object.assign(data, { source: 'A secret', types: ['psychic'], steps: ['resistant'] })
    for (const field of ['dc', ...(who && kinds.get(who) !== 'pc' ? ['hp', 'maxHp', 'taken', 'amount', 'total'] : [])])
      if (typeof data?.[field] === 'number') data[field] += 13
    if (type === 'rolled') data.why = 'A secret'
    return event
  })
}

const disguised = ({ world, history }) => ({
  world: otherState(world),
  history: { events: (session) => otherEvents(history.events(session), world) },
})

function summaries(table, audience) {
  return Array.from({ length: table.world.state.session }, (_, index) => {
    const summary = published(summaryOf(table, index + 1, audience))
    return [toMarkdown(summary), JSON.stringify(summary), toHtml(summary), ...toChat(summary)]
  })
}

test('secrets leave no trace in the players’ view or summaries', { timeout: 120_000 }, () => {
  const covered = { hidden: 0, disguised: 0, fights: 0, asked: 0 }
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom(...SETUPS), (seed, setup) => {
      const t = script(setup, seed)
      const dice = seededDice(seed)
      for (let step = 1; step <= 200; step++) {
        try {
          const command = randomCommand(t.world, dice, t.table.events())
          if (!SETTINGS.includes(command.type)) t.run(command)
          if (step % 50 === 0) t.play(step % 100 ? 'scene recap' : 'scene follow')
        } catch (error) {
          if (!(error instanceof Refusal)) throw error
        }
        if (step % 5) continue
        const view = playerView(t.table)
        expect(JSON.stringify(playerView(disguised(t.table)), null, 1)).toBe(JSON.stringify(view, null, 1))
        const creatures = Object.values(t.world.state.creatures)
        covered.hidden += Number(creatures.some(({ hidden }) => hidden))
        covered.disguised += Number(view.creatures.some(({ name }) => name.startsWith('Stranger')))
        covered.fights += Number(view.scene.name === 'fight')
        covered.asked += view.asked.length
      }
      const others = summaries(disguised(t.table), 'players').flat()
      summaries(t.table, 'players')
        .flat()
        .forEach((format, index) => expect(others[index]).toBe(format))
      expect(summaries(disguised(t.table), 'gm')).not.toEqual(summaries(t.table, 'gm'))
    }),
    { seed: 133, numRuns: Number(process.env.RUNS ?? 8), endOnFailure: true },
  )
  for (const count of Object.values(covered)) expect(count).toBeGreaterThan(10)
})
