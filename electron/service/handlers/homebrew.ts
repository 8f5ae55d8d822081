import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { HOMEBREW_LIMITS, slugOf } from '../../../shared/homebrew/kinds'
import { PACK_FORMAT, PACK_VERSION, type Pack } from '../../../shared/homebrew/pack'
import { Refusal, refuse } from '../../../shared/refusal'
import type { homebrewRequests } from '../../../shared/requests/homebrew'
import { orRefuse, writeWhole } from '../../store/files'
import { seededDice } from '../../table/dice'
import type { KeptPack } from '../../views/homebrew'
import type { Handlers } from '../caller'
import type { Service } from '../service'

const homebrew = () => import('../../views/homebrew')
const filters = [{ name: 'Leadscreen packs', extensions: ['json'] }]
const MOST = `${HOMEBREW_LIMITS.packBytes / 1e6} MB`

function refuseIfLarge(name: string, bytes: number): void {
  if (bytes > HOMEBREW_LIMITS.packBytes) refuse(`${name} is too large: a pack has ${MOST} at most.`)
}

export function homebrewHandlers(service: Service): Handlers<typeof homebrewRequests> {
  const { bestiary } = service
  const { library } = service.data
  const book = () => service.table.world.book
  const allPacks = async () => [...(await homebrew()).SHIPPED, ...(library.packs.all() as KeptPack[])]
  const packOf = async (id: string) =>
    (await allPacks()).find((kept) => kept.id === id)?.pack ?? refuse('That pack is no longer in your library.')

  async function keep(pack: Pack) {
    const kept: KeptPack = { id: `pack:${slugOf(pack.name)}`, pack }
    const replaced = !!library.packs.get(kept.id)
    return { id: kept.id, replaced, ticket: await library.change({ packs: { put: [kept] } }) }
  }

  async function pick() {
    const [path] = await service.desktop.chooseFiles({ title: 'Open a pack', filters })
    if (!path) return undefined
    const name = basename(path)
    const failed = `${name} could not be read`
    refuseIfLarge(name, (await orRefuse(failed, () => stat(path))).size)
    return { name, bytes: await orRefuse(failed, () => readFile(path)) }
  }

  return {
    'homebrew.list': async () => (await homebrew()).shelvesOf(book()),
    'homebrew.check': async ({ kind, entry }) => void (await homebrew()).checkedEntry(book(), kind, entry),
    async 'homebrew.try'({ track: written, sample, steps, seed }) {
      const { checkedEntry, tryTrack } = await homebrew()
      const track = checkedEntry(book(), 'tracks', written).tracks?.[0] ?? refuse('There is no track to try.')
      return tryTrack(track, sample, steps, { setup: book().setup, dice: seededDice(seed), library: bestiary })
    },
    async 'packs.list'() {
      const { packView } = await homebrew()
      return (await allPacks()).map((kept) => packView(kept, book(), bestiary))
    },
    async 'packs.open'({ file: dropped }) {
      const file = dropped ?? (await pick())
      if (!file) return null
      refuseIfLarge(file.name, file.bytes.length)
      const [{ readPack }, { textOf }] = await Promise.all([homebrew(), import('../../import/encoding')])
      try {
        return await keep(readPack(textOf(file.bytes), book()))
      } catch (error) {
        throw error instanceof Refusal ? new Refusal(`${file.name} was not opened. ${error.message}`) : error
      }
    },
    async 'packs.use'({ pack: id }) {
      const { checkedPack, contentsOf, missingMonster } = await homebrew()
      const found = await packOf(id)
      const pack = await service.change(function* (table) {
        const checked = checkedPack(found, table.world.book)
        yield* table.running([{ type: 'homebrew.save', contents: contentsOf(checked) }])
        return checked
      })
      const put = pack.monsters?.flatMap((block) => missingMonster(block, bestiary) ?? []) ?? []
      if (put.length > 0) await library.change({ monsters: { put } })
    },
    'packs.remove': async ({ pack }) => ({ ticket: await library.change({ packs: { remove: [pack] } }) }),
    async 'packs.make'({ name, author, about, picked }) {
      const { checkedPack, gather, printed } = await homebrew()
      const monsters = picked.monsters?.flatMap((id) => library.monsters.get(id) ?? [])
      const head = { format: PACK_FORMAT, version: PACK_VERSION, name, author: author || undefined }
      const body = { ...gather(book(), picked), monsters: monsters?.length ? monsters : undefined }
      const pack = checkedPack({ ...head, about: about || undefined, ...body }, book())
      refuseIfLarge(name, Buffer.byteLength(printed(pack)) + 1)
      return keep(pack)
    },
    async 'packs.update'({ pack }) {
      const { checkedPack, updated } = await homebrew()
      return keep(checkedPack(updated(await packOf(pack), book()), book()))
    },
    async 'packs.export'({ pack: id }) {
      const pack = await packOf(id)
      const path = await service.desktop.chooseSavePath({ title: 'Export a pack', name: `${pack.name}.json`, filters })
      if (!path) return null
      await writeWhole(path, `${(await homebrew()).printed(pack)}\n`)
      return { path }
    },
    'packs.monsters': () => library.monsters.all().map(({ id, name }) => ({ id, name })),
  }
}
