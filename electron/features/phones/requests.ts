// A player's request is an offer: one card, for the GM to accept, change or dismiss.
import type { Id } from '../../../shared/basics'
import { alike } from '../../../shared/collections'
import type { Wish } from '../../../shared/commands/phones'
import { refuse } from '../../../shared/refusal'
import type { PhoneRequest } from '../../../shared/views/phone'
import { carryOut } from '../../core/engine/engine'
import type { Game, World } from '../../core/engine/game'
import { nameKey } from '../../core/engine/line'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature } from '../../core/engine/state'
import { spellsKnown } from '../spells/known'
import { changed, fieldsFor } from './changing'
import { remarkOn } from './remarks'
import { editPlayer, phones, playerOf, type Asking } from './rule'
import { goesUnasked } from './unasked'
import { commandFor, optionOf, partsToAimAt, wishText } from './wishes'

const ANSWERED_KEPT = 5
/** A card's other choices accept it too, aimed at the part whose id they have. */
const ACCEPT = { id: 'accept', label: 'Accept' }

/** `level` is that of the spell asked for, since a card is described without the library. */
type Request = { number: number; wish: Wish; level?: number }

const asked = phones.event<string>('asked', { gm: (text, { who }) => `${who} asked: ${text}`, offCard: true })
const moved = phones.event<string>('moved', { gm: (to, { who }) => `${who} moved to square ${to}` })
const withdrew = phones.event<string>('withdrew', { gm: (text, { who }) => `${who} no longer asks: ${text}` })

export function statusOf({ offer = '', outcome }: Asking, world: World): PhoneRequest['status'] {
  return outcome ?? (offer in world.state.offers ? 'waiting' : 'dismissed')
}

const gmWords = (wish: Wish, creature: Creature, world: World): string =>
  wishText(wish, creature, world, (id) => world.state.creatures[id]?.name ?? 'someone who has gone')

function grant(game: Game, creature: Creature, { number, wish }: Request, outcome: Asking['outcome'], aim?: Id): void {
  const asking = editPlayer(game, creature.id).requests.find((one) => one.number === number)
  if (asking) asking.outcome = outcome
  // What follows has its own title, and is no longer the player's asking.
  game.onOwnCard(() => carryOut(game, commandFor(wish, creature, game, aim)))
}

const request = phones.offer<Request>('request', {
  run: (game, creature, { choice }, data) =>
    grant(game, creature, data, 'accepted', choice === ACCEPT.id ? undefined : choice),
  describe: (creature, { wish, level }, world, offer) => ({
    title: `${creature.name} asks`,
    text: gmWords(wish, creature, world) + remarkOn(wish, creature, world, level),
    actions: [{ label: 'Change…', command: { type: 'phone.change', offer }, fields: fieldsFor(wish, creature, world) }],
  }),
})

function keep(game: Game, character: Id, asking: Asking): void {
  const player = editPlayer(game, character)
  const before = readDraft(player.requests)
  const forgotten = before.filter((one) => statusOf(one, game) !== 'waiting').slice(0, -ANSWERED_KEPT)
  player.requests = [...before.filter((one) => !forgotten.includes(one)), asking]
}

phones.command('phone.ask', (game, { creature: id, wish, text }) => {
  const creature = game.creature(id)
  const number = ++editPlayer(game, id).numbered
  if (goesUnasked(wish, creature, game)) {
    if (wish.kind === 'move') moved.emit(game, creature, wish.to.join(', '))
    keep(game, id, { number, text })
    return grant(game, creature, { number, wish }, 'accepted')
  }
  const words = gmWords(wish, creature, game)
  asked.emit(game, creature, words)
  const spell = wish.kind === 'spell' ? spellsKnown(game, game.deps.library).get(nameKey(wish.spell)) : undefined
  const aims = partsToAimAt(wish, game).map(({ id, name }) => ({ id, label: `At ${name}` }))
  game.onOwnCard(() => {
    const spec = { why: 'A request', text: words, choices: [ACCEPT, ...aims], stacks: true }
    keep(game, id, { number, text, offer: request.ask(game, creature, spec, { number, wish, level: spell?.level }) })
  })
})

phones.command('phone.change', (game, form) => {
  const offer = readDraft(game.state.offers[form.offer])
  if (offer?.rule !== phones.id) refuse('That request is no longer open.')
  delete game.state.offers[offer.id]
  const { number, wish } = offer.data as Request
  const granted = changed(wish, form)
  const creature = game.creature(offer.creature)
  // “Changed” would warn the player of what is in the cup.
  const isSecret = granted.kind === 'option' && optionOf(creature, granted.option, game)?.secret
  grant(game, creature, { number, wish: granted }, isSecret || alike(granted, wish) ? 'accepted' : 'changed')
})

phones.command('phone.withdraw', (game, { creature: id, number }) => {
  const { requests } = playerOf(game, id)
  const place = requests.findIndex((one) => one.number === number)
  const offer = readDraft(game.state.offers[requests[place]?.offer ?? '']) ?? refuse('That request is no longer open.')
  withdrew.emit(game, game.creature(id), offer.text)
  delete game.state.offers[offer.id]
  editPlayer(game, id).requests.splice(place, 1)
})
