// All that this phone knows, and its requests.
import { TV_PATH, type ToDevice } from '../../shared/phone/wire'
import type { PhoneInputOf, PhoneReplyOf, PhoneRequestName } from '../../shared/requests/phone'
import { NO_PARTS, type PhoneUpdate } from '../../shared/views/phone'
import type { PlayerCreature } from '../../shared/views/player'
import { Shown } from '../player/shown.svelte'
import { Connection } from './connection'
import { needsPlayer, newsBetween, type News } from './news'
import { holdTaps } from './taps.svelte'

const NEWS_MS = 5000
const BUZZ_MS = 120

export type Stage = { type: 'connecting' | 'playing' } | Extract<ToDevice, { type: 'locked' | 'choose' | 'waiting' }>

class Phone {
  stage = $state.raw<Stage>({ type: 'connecting' })
  offline = $state(false)
  parts = $state.raw(NO_PARTS)
  /** What the players' window shows. */
  table = $state.raw(new Shown())
  news = $state.raw<News>()
  #requesting = $state(false)
  /** After reconnecting, the old view stays until the whole new one is here, so that what is half typed stays too. */
  #nextTable: Shown | undefined
  #newsTimer: ReturnType<typeof setTimeout> | undefined

  readonly connection = new Connection<PhoneUpdate>({
    message: (message) => this.#take(message),
    lost: () => (this.offline = true),
  })

  readonly canAnswer = $derived(!this.offline && !this.parts.paused)
  readonly canRequest = $derived(this.canAnswer && !this.#requesting)
  readonly creatures: PlayerCreature[] = $derived(this.table.order.flatMap((id) => this.table.creatures.get(id) ?? []))
  readonly ownCard = $derived(this.table.creatures.get(this.parts.character?.card ?? ''))

  /** A refusal is told to the player, and gives nothing. */
  async ask<Name extends PhoneRequestName>(
    name: Name,
    input: PhoneInputOf<Name>,
  ): Promise<{ value: PhoneReplyOf<Name> } | undefined> {
    holdTaps()
    const result = await this.connection.ask(name, input)
    if (result.ok) return { value: result.value as PhoneReplyOf<Name> }
    this.tell({ text: result.error, tone: 'bad' })
    return undefined
  }

  /** One at a time, so that an impatient thumb on a slow line asks once. Tells whether it was taken. */
  async request<Name extends Extract<PhoneRequestName, `ask.${string}`>>(
    name: Name,
    input: PhoneInputOf<Name>,
  ): Promise<boolean> {
    if (!this.canRequest) return false
    this.#requesting = true
    const answer: { value: unknown } | undefined = await this.ask(name, input)
    this.#requesting = false
    if (answer?.value === 'waiting') this.tell({ text: 'Sent to the GM.' })
    if (answer?.value === 'done') this.tell({ text: 'Done.', tone: 'good' })
    return answer !== undefined
  }

  tell(news: News): void {
    this.news = news
    clearTimeout(this.#newsTimer)
    this.#newsTimer = setTimeout(() => (this.news = undefined), NEWS_MS)
  }

  #take(message: ToDevice<PhoneUpdate>): void {
    switch (message.type) {
      case 'locked':
      case 'choose':
      case 'waiting':
        if (message.type !== this.stage.type) holdTaps()
        this.stage = message
        this.offline = false
        this.parts = NO_PARTS
        this.table = new Shown()
        return
      case 'seated':
        if (message.as === 'tv') location.replace(TV_PATH)
        this.#nextTable = new Shown()
        return
      case 'screen':
        return (this.#nextTable ?? this.table).take(message.update)
      case 'view':
        return this.#takeView(message.update)
    }
  }

  #takeView({ table = {}, ...parts }: PhoneUpdate): void {
    const before = this.parts
    this.parts = { ...(this.#nextTable ? NO_PARTS : before), ...parts }
    this.table = this.#nextTable ?? this.table
    this.#nextTable = undefined
    this.table.take(table)
    this.offline = false
    if (this.stage.type !== 'playing') this.stage = { type: 'playing' }
    if (!before.character) return
    const news = newsBetween(before, this.parts)
    if (news) this.tell(news)
    // iOS has no vibration.
    if (needsPlayer(before, this.parts) && 'vibrate' in navigator) navigator.vibrate(BUZZ_MS)
  }
}

export const phone = new Phone()
