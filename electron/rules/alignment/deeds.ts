// Good and evil deeds, jotted in play so that the verdict does not rest on memory. They are the GM's alone.
import { refuse } from '../../../shared/refusal'
import type { Action, ListItem } from '../../../shared/views/panel'
import { capital } from '../../../shared/words'
import type { World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import { alignment, meterOf, saga, type Deed } from './meter'

const KINDS = ['good', 'evil'] as const
const TONES = { good: 'good', evil: 'bad' } as const

const allDeeds = (world: World): Deed[] => readDraft(saga.of(world).deeds) ?? []

export const deedLines = (world: World, session = world.state.session) =>
  allDeeds(world)
    .filter((deed) => deed.session === session)
    .map(({ id, kind, text }) => ({ key: `deed:${id}`, text: `${capital(kind)}: ${text}`, tone: TONES[kind] }))

const jotted = alignment.event<Pick<Deed, 'kind' | 'text'>>('deed', {
  gm: ({ kind, text }) => `${kind === 'good' ? 'A good' : 'An evil'} deed: ${text}`,
})

alignment.command('alignment.deed', (game, { kind, text }) => {
  if (meterOf(game).locked) game.notice('The meter locked when phase Three began, so no verdict follows.')
  ;(saga.edit(game).deeds ??= []).push({ id: game.newId('d'), session: game.state.session, kind, text })
  jotted.emit(game, null, { kind, text })
})

alignment.command('alignment.forgetDeed', (game, { deed }) => {
  const place = allDeeds(game).findIndex(({ id }) => id === deed)
  if (place < 0) refuse('That deed is no longer listed.')
  saga.edit(game).deeds?.splice(place, 1)
})

export const deedActions = (world: World): Action[] =>
  (meterOf(world).locked ? [] : KINDS).map((kind) => ({
    label: `${capital(kind)} deed…`,
    command: { type: 'alignment.deed', kind },
    fields: [{ name: 'text', label: 'What they did, for you alone', input: 'text' }],
  }))

export const deedItems = (world: World): ListItem[] =>
  allDeeds(world)
    .filter(({ session }) => session === world.state.session)
    .map(({ id, kind, text }) => ({
      title: `${capital(kind)} deed`,
      text,
      tone: TONES[kind],
      actions: [{ label: 'Remove', command: { type: 'alignment.forgetDeed', deed: id } }],
    }))

alignment.verb({
  words: ['deed'],
  usage: 'deed good spared the raiders',
  help: 'Jots a good or evil deed, which is listed at this game session’s verdict.',
  suggest: () => KINDS,
  parse: (line) => {
    const kind = KINDS.find((one) => one === line.words[0]?.toLowerCase()) ?? line.lacks('good or evil')
    line.words.shift()
    return { type: 'alignment.deed', kind, text: line.rest() }
  },
})
