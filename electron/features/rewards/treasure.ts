// The party's purse and items.
import { LIMITS } from '../../../shared/basics'
import { passageOf } from '../../../shared/noteLinks'
import { pluralsOf } from '../../../shared/plurals'
import { refuse } from '../../../shared/refusal'
import { capital, figure, listed } from '../../../shared/words'
import type { Game, World } from '../../core/engine/game'
import { nameKey } from '../../core/engine/line'
import { readDraft } from '../../core/engine/readDraft'
import { afterPaying, COINS, coinTexts, worthOf, type Coins } from './coins'
import { readLots } from './lots'
import { GAINED, hoard, rewards, type Item } from './rule'

const MOST_ITEMS = 500

type Goods = { coins: Coins; items: { name: string; count: number }[] }

const isPlural = (name: string) => /[^s]s\b/.test(name)
const itemText = ({ name, count }: Goods['items'][number]): string =>
  count === 1 ? name : `${figure(count)} ${isPlural(name) ? '' : '× '}${name}`
const goodsText = ({ coins, items }: Goods) => listed([...coinTexts(coins), ...items.map(itemText)])

const gainedText = (goods: Goods) => `The party gained ${goodsText(goods)}`

/** As in a passage, players get neither the GM's `%%asides%%` nor the page behind a link's words. */
function gainedAsHeard({ coins, items }: Goods): string | undefined {
  const heard = items.map(({ name, count }) => ({ name: passageOf(name).text, count })).filter(({ name }) => name)
  return heard.length > 0 || worthOf(coins) > 0 ? gainedText({ coins, items: heard }) : undefined
}

const gained = rewards.event<Goods>('gained', {
  gm: gainedText,
  players: gainedAsHeard,
  story: ({ items }) => items.length > 0,
  ...GAINED,
})
const spent = rewards.event<Goods>('spent', { gm: (goods) => `The party parted with ${goodsText(goods)}` })
const corrected = rewards.event('corrected', { gm: () => 'A change to the party’s treasure', unlogged: true })

export const itemsOf = (world: World): Item[] => readDraft(hoard.of(world).items)

const wordsOf = (name: string) => name.split(' ').map((word) => nameKey(word) || word)
const isSameWord = (a: string, b: string) => a === b || pluralsOf(a).includes(b) || pluralsOf(b).includes(a)

/** "Potions of healing" are the same as "potion of healing", and "medkits" as "med kit". */
function isSameThing(a: string, b: string): boolean {
  const [these, those] = [wordsOf(a), wordsOf(b)]
  if (isSameWord(these.join(''), those.join(''))) return true
  return these.length === those.length && these.every((word, place) => isSameWord(word, those[place] ?? ''))
}

function supplyCalled(name: string, world: World) {
  const supplies = world.book.contributionsFor('supplies', null).flatMap((of) => of(world))
  return supplies.find((supply) => isSameThing(supply.name, name))
}

function itemCalled(game: Game, name: string): Item | undefined {
  const { items } = hoard.edit(game)
  const supply = supplyCalled(name, game)
  return (
    items.find((item) => isSameThing(item.name, name)) ?? (supply && items.find((item) => item.supply === supply.id))
  )
}

function goodsIn(game: Game, text: string): Goods {
  const goods: Goods = { coins: {}, items: [] }
  for (const lot of readLots(text)) {
    const count = Math.max(0, game.roll(lot.amount)) * lot.times
    if (count > LIMITS.number) refuse(`At most ${figure(LIMITS.number)} of one thing can change hands at once.`)
    if ('coin' in lot) goods.coins[lot.coin] = (goods.coins[lot.coin] ?? 0) + count
    else goods.items.push({ name: lot.name, count })
  }
  return goods
}

function addItem(game: Game, name: string, count: number): void {
  const known = itemCalled(game, name)
  if (known) return void (known.count += count)
  if (itemsOf(game).length >= MOST_ITEMS) refuse(`The party’s list holds ${MOST_ITEMS} kinds of item at most.`)
  const supply = supplyCalled(name, game)
  hoard.edit(game).items.push({ id: game.newId('i'), name: supply?.name ?? capital(name), count, supply: supply?.id })
}

function removeItem(game: Game, id: string): void {
  const { items } = hoard.edit(game)
  items.splice(
    items.findIndex((item) => item.id === id),
    1,
  )
}

/** A supply stays listed at 0, so that it is still counted. */
function takeItem(game: Game, item: Item, count: number): void {
  if (count > item.count) refuse(`The party has ${figure(item.count)} of ${item.name}, not ${figure(count)}.`)
  item.count -= count
  if (item.count === 0 && !item.supply) removeItem(game, item.id)
}

export function gainTreasure(game: Game, text: string): void {
  const goods = goodsIn(game, text)
  const { coins } = hoard.edit(game)
  for (const coin of COINS) if (goods.coins[coin]) coins[coin] = (coins[coin] ?? 0) + goods.coins[coin]
  for (const { name, count } of goods.items) addItem(game, name, count)
  const items = goods.items.filter(({ count }) => count > 0)
  if (items.length > 0 || worthOf(goods.coins) > 0) gained.emit(game, null, { ...goods, items })
}

rewards.command('treasure.gain', (game, { treasure }) => gainTreasure(game, treasure))

rewards.command('treasure.spend', (game, { treasure }) => {
  const goods = goodsIn(game, treasure)
  const purse = readDraft(hoard.of(game).coins)
  hoard.edit(game).coins =
    afterPaying(purse, goods.coins) ??
    refuse(
      `The purse holds ${listed(coinTexts(purse)) || 'nothing'}, which is less than ${listed(coinTexts(goods.coins))}.`,
    )
  for (const { name, count } of goods.items)
    takeItem(game, itemCalled(game, name) ?? refuse(`The party has no “${name}”.`), count)
  if (goodsText(goods)) spent.emit(game, null, goods)
})

rewards.command('purse.set', (game, given) => {
  const { coins } = hoard.edit(game)
  for (const coin of COINS) coins[coin] = given[coin] ?? 0
  corrected.emit(game, null, null)
})

const editItem = (game: Game, id: string): Item =>
  hoard.edit(game).items.find((item) => item.id === id) ?? refuse('That item is no longer on the party’s list.')

rewards.command('item.count', (game, { item: id, by }) => {
  const item = editItem(game, id)
  const goods = { coins: {}, items: [{ name: item.name, count: Math.abs(by) }] }
  if (by < 0) spent.emit(game, null, goods)
  if (by > 0) gained.emit(game, null, goods)
  takeItem(game, item, -by)
})

rewards.command('item.edit', (game, { item: id, name, count }) => {
  const item = editItem(game, id)
  const namesake = name && itemCalled(game, name)
  if (namesake && namesake.id !== id) refuse(`The list already has ${namesake.name}.`)
  item.name = name ?? item.name
  item.count = count ?? item.count
  item.supply ??= supplyCalled(item.name, game)?.id
  corrected.emit(game, null, null)
})

rewards.command('item.remove', (game, { item }) => {
  removeItem(game, editItem(game, item).id)
  corrected.emit(game, null, null)
})

/** Undefined if the party does not count it. */
export const supplyLeft = (world: World, supply: string): number | undefined =>
  itemsOf(world).find((item) => item.supply === supply)?.count

/** Uses one up, if they are counted and one is left, and says whether it did. */
export function useSupply(game: Game, supply: string): boolean {
  const { id, name, count } = itemsOf(game).find((item) => item.supply === supply) ?? {}
  if (id && !count) game.notice(`The party has no ${name} left.`)
  if (id && count) takeItem(game, editItem(game, id), 1)
  return !!count
}

export function returnSupply(game: Game, supply: string): void {
  const item = itemsOf(game).find((one) => one.supply === supply)
  if (item) editItem(game, item.id).count++
}

const itemNames = (world: World) => itemsOf(world).map(({ name }) => name)

rewards.verb({
  words: ['loot'],
  usage: 'loot 120 gp, 2 torches',
  help: 'Adds coins and items to the party’s treasure. Dice are rolled.',
  suggest: itemNames,
  parse: (line) => ({ type: 'treasure.gain', treasure: line.rest() }),
})

rewards.verb({
  words: ['pay'],
  usage: 'pay 5 sp, 1 torch',
  help: 'Takes coins, with change, or items from the party’s treasure.',
  suggest: itemNames,
  parse: (line) => ({ type: 'treasure.spend', treasure: line.rest() }),
})
