// npm run drive -- scripts/make-fixtures.ts
// Writes a data folder and exports in the present format, which every later version must open whole.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { newCampaign } from '../electron/core/engine/state'
import { sampleCampaign } from '../electron/rules/sample'
import { contentsOf, readPack } from '../electron/rules/tracks/packs'
import { mentioned } from '../electron/script/mentions'
import { playScript } from '../electron/script/script'
import { openData } from '../electron/store'
import { factsOf, FIXTURES } from '../electron/store/fixtures/facts'
import { Format } from '../electron/store/format'
import { exportCampaign, exportLibrary } from '../electron/store/transfer'
import { seededDice } from '../electron/table/dice'
import { Table, worldOf } from '../electron/table/table'
import { inRoot } from './setup/tools.js'

const COMMON = 'hero-points big-beasties alignment injuries element-133 mutations intoxication plasmids track-contagion'
const CAMPAIGNS = {
  'radiation-5e': { edition: '2014', exposure: ['expose heavy @juno @moss'] },
  'radiation-35e': { edition: '3.5', exposure: ['dose dangerous @juno', 'dose mild 3h @moss'] },
}

const folder = join(FIXTURES, `format-${new Format().version}`)
// Only the present format's folder is ever made again, and only until that format is released.
rmSync(folder, { recursive: true, force: true })
mkdirSync(folder)
copyFileSync(inRoot('resources', 'packs', 'the-grey.json'), join(folder, 'pack.json'))

const data = openData(join(folder, 'data'))
const pack = readPack(readFileSync(join(folder, 'pack.json'), 'utf8'), worldOf(newCampaign('')).book)
const kept = { id: 'pack:the-grey', pack }
const image = await data.images.add(readFileSync(inRoot('electron', 'store', 'fixtures', 'pixel.png')))
const monsters = pack.monsters?.map((monster) => ({ ...monster, portrait: image }))
await data.library.change({ monsters: { put: monsters }, packs: { put: [kept] } })
await data.settings.save({ theme: 'light' })
await exportLibrary(data, join(folder, 'library.leadscreen'))

const facts: Record<string, unknown> = {}
for (const [model, { edition, exposure }] of Object.entries(CAMPAIGNS)) {
  const id = await data.campaigns.create({ ...sampleCampaign(data.bestiary), name: model })
  await data.campaigns.open(id)
  const { history } = data.campaigns.current!
  const table = new Table(history, { dice: seededDice(133), library: data.bestiary })
  const play = (...lines: string[]) => playScript(lines.join('\n'), table, () => {})
  const [juno = '', brick = ''] = ['juno', 'brick'].map((name) => mentioned(name, table.world)[0]?.creature.id)

  table.run([{ type: 'homebrew.save', contents: contentsOf(pack) }])
  play(`edition ${edition}`, `rules ${model} ${COMMON}`, 'rolls auto')
  table.run([
    { type: 'creature.edit', creature: juno, portrait: image },
    { type: 'mutation.gain', creatures: [juno] },
    { type: 'cover.set', creatures: [brick], cover: 'half' },
    { type: 'track.move', track: 'contagion', creatures: [brick], by: '2' },
    { type: 'encounter.create', encounter: 'ambush', name: 'Ambush' },
    { type: 'encounter.add', encounter: 'ambush', block: 'srd:goblin', count: 3 },
    { type: 'note.write', subject: { on: 'campaign' }, text: 'The pumps still run. Who feeds them?' },
    { type: 'handout.save', title: 'Notice', text: 'Do not drink the water.', image },
  ])
  play('drink strong @brick @sprocket', 'plasmid learn jaunt @sprocket', 'plasmid use jaunt @sprocket')
  play('hero +2 @moss', 'session end good')
  await data.campaigns.backUp(id, 'asked')
  play('add risen', 'hide @risen', 'start', ...exposure, 'next', 'dmg 40 @sluice/pincer', 'injure @brick')
  // It stops in mid-fight, with a roll due and a step to redo.
  play('cond concentrating @moss', 'cond poisoned 3r @skitterling1', 'rolls ask', 'dmg 4 fire @moss', 'next', 'undo')

  facts[model] = factsOf(history)
  await exportCampaign(data, id, join(folder, `${model}.leadscreen`))
}
await data.close()
rmSync(join(folder, 'data', 'unfinished'), { recursive: true })
writeFileSync(join(folder, 'facts.json'), `${JSON.stringify(facts, null, 1)}\n`)
console.log(`Wrote ${folder}`)
