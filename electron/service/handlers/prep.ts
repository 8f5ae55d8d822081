import { randomUUID } from 'node:crypto'
import { setImmediate as breathe } from 'node:timers/promises'
import { checked } from '../../../shared/checked'
import { refuse } from '../../../shared/refusal'
import type { SavedMonster, prepRequests } from '../../../shared/requests/prep'
import { statBlockSchema, type StatBlock } from '../../../shared/statblock'
import { blockOf } from '../../core/creatures/roster'
import { readDice } from '../../core/rolls/dice'
import { toStatBlock } from '../../features/prep/toStatBlock'
import { BUILT_IN } from '../../rules/registry'
import { deleteMonsters, refreshCopies } from '../../store/monster-copies'
import type { Handlers } from '../caller'
import type { Service } from '../service'

const views = () => import('../../views/prep')

/** A large library is read and indexed clear of the launch, and before the GM's first search. */
const WARM_AFTER_MS = 1500

export function prepHandlers(service: Service): Handlers<typeof prepRequests> {
  const { bestiary } = service
  const { library } = service.data
  const isOwn = (id: string) => library.monsters.get(id) !== undefined
  const shelves = () => ({
    monsters: bestiary.monsters(),
    isOwn,
    edition: service.hasTable ? service.table.world.book.edition.id : '2014',
  })
  async function warmUp(): Promise<void> {
    bestiary.monsters()
    await breathe()
    ;(await views()).searchBestiary(shelves(), { query: '' })
    await breathe()
    if (service.hasTable) (await views()).searchReference(service.table.world.book, bestiary, '')
  }
  setTimeout(
    () => warmUp().catch((error) => service.desktop.logError('Reading the bestiary', error)),
    WARM_AFTER_MS,
  ).unref()
  library.changed.listen(() => {
    service.send('bestiary', null)
    const open = service.data.campaigns.current?.id
    if (!open) return
    const copied = service.enqueue(() => refreshCopies(service.data, open))
    copied.catch((error) => service.desktop.logError('Copying corrected monsters', error))
  })

  async function save(given: StatBlock): Promise<SavedMonster> {
    if (given.hitDice && !readDice(given.hitDice)) refuse(`“${given.hitDice}” is not Hit Dice, such as 4d8+4.`)
    const replaced = isOwn(given.id)
    const block = replaced ? given : { ...given, id: randomUUID() }
    return { id: block.id, name: block.name, replaced, ticket: await library.change({ monsters: { put: [block] } }) }
  }

  return {
    'bestiary.search': async (search) => (await views()).searchBestiary(shelves(), search),
    'bestiary.ids': async (search) => (await views()).findMonsters(shelves(), search).map(({ id }) => id),
    'bestiary.facets': async () => (await views()).facetsOf(bestiary.monsters()),
    'bestiary.block': ({ id }) => ({
      block: bestiary.block(id) ?? refuse('That monster is no longer in the bestiary.'),
      own: isOwn(id),
    }),
    'bestiary.save': ({ block }) => save(block),
    async 'bestiary.keep'({ creature: id, replace }) {
      const { world } = service.table
      const creature = world.state.creatures[id] ?? refuse('That creature is no longer in the campaign.')
      const origin = blockOf(creature, world)?.id
      // The monster that it came from, or one that was saved from this campaign before.
      const namesake = library.monsters
        .all()
        .find(({ id, name, source }) => name === creature.family && (id === origin || source === world.state.name))
      // A character is saved again as it grows. A monster at the table may differ by a mere roll of its Hit Dice.
      const hasGrown = creature.kind === 'pc' && namesake?.character
      const replaced = replace || hasGrown ? namesake : undefined
      const beside = !!namesake && !replaced
      const block = {
        ...toStatBlock(creature, world, replaced?.id ?? 'new'),
        ...(beside && { name: `${creature.family} (copy)` }),
        source: replaced?.source ?? world.state.name,
      }
      return { ...(await save(checked(statBlockSchema, block))), beside }
    },
    async 'bestiary.remove'({ ids }) {
      if (!ids.every(isOwn)) refuse('Only your own monsters can be deleted.')
      return { ticket: await service.enqueue(() => deleteMonsters(service.data, ids)) }
    },
    'bestiary.choices': ({ system }) =>
      BUILT_IN.find(({ id }) => id === system)?.contributions.flatMap(({ blockChoices }) => blockChoices?.() ?? []) ??
      [],
    'encounters.list': async ({ levels }) => (await views()).encounterList(service.table.world, bestiary, levels),
    'encounters.view': async ({ encounter, levels }) =>
      (await views()).encounterView(service.table.world, bestiary, encounter, levels),
    'party.view': async () => (await views()).partyView(service.table.world),
    'reference.search': async ({ query, kind }) =>
      (await views()).searchReference(service.table.world.book, bestiary, query, kind),
    'reference.screen': async () => (await views()).screenOf(service.table.world.book),
    'reference.entry': async ({ ref }) => (await views()).referenceEntry(service.table.world.book, bestiary, ref),
  }
}
