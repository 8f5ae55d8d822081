// Every other screen, form and job, in a usual campaign and in one of ten times the size.
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Leadscreen } from '../e2e/launch'
import type { Command } from '../shared/commands'
import type { Bench } from './runner/bench'
import { AFFLICTED, AFFLICTIONS, startFight, turnAndSnapshot } from './runner/fight'
import { brawl, encounterOf20, importMonsters } from './runner/stock'

const USUAL = { monsters: 500, encounters: 20, sessions: 20, pages: 200, brawls: 5, combatants: 20 }
type Size = typeof USUAL

const NOTE = 'The **pump house** floods at dusk, and the ferryman knows who opened the sluice.\n\n'.repeat(20)
const samples = 5
const many = <Item>(count: number, make: (index: number) => Item) => Array.from({ length: count }, (_, at) => make(at))

/** Its present game session has had its brawls, and stands in one more fight. */
async function campaignOf(bench: Bench, size: Size): Promise<{ app: Leadscreen; campaign: string }> {
  const app = await bench.launch()
  const run = (commands: Command[]) => app.ask('play.run', { commands })
  const campaign = await app.ask('campaigns.create', { name: 'Screens', preset: 'element-133' })
  await importMonsters(bench, app, size.monsters)
  await app.run(...AFFLICTED, 'system injuries off')
  await run(many(size.encounters, (index) => encounterOf20(`Room ${index + 1}`)).flat())
  const page = (index: number) => ({ title: `Page ${index}`, text: `${NOTE}[[Page ${index + 1}]] DC 15 Perception` })
  const pages = many(size.pages, (index) => ({ ...page(index), folder: 'Rooms', aliases: [], person: false }))
  await run([{ type: 'page.import', pages }])
  for (let session = 1; session <= size.sessions; session++) {
    await run([{ type: 'note.write', subject: { on: 'session', session }, text: NOTE }])
    await app.run('add 3 ogre', 'start', 'dmg 9 @ogre1 by @joe', 'remove @ogres', 'end', 'session end good')
  }
  await app.run(...many(size.brawls, brawl).flat(), 'system injuries on', ...AFFLICTIONS)
  await startFight(app, size.combatants)
  return { app, campaign }
}

/** By its key, until what this matches is there. */
const OPENINGS = {
  'the party': ['ControlOrMeta+2', 'tbody'],
  'the bestiary': ['ControlOrMeta+3', '.monsters [role=option]'],
  'the encounters': ['ControlOrMeta+4', '[aria-label=Difficulty]'],
  'the notes': ['ControlOrMeta+5', 'main > :not(.play) .cm-content'],
  'the summaries': ['ControlOrMeta+6', '[aria-label="Game sessions"] button span'],
  'the homebrew': ['ControlOrMeta+7', 'main > :not(.play) h1'],
  'the import': ['ControlOrMeta+8', 'main > :not(.play) h1'],
  'the settings': ['ControlOrMeta+,', 'main > :not(.play) h1'],
  'the campaigns': ['ControlOrMeta+o', '[aria-label="Your campaigns"] button'],
  'the initiative form': ['i', '[role=dialog]'],
  'the condition form': ['c', '[role=dialog]'],
  'the form to add creatures': ['a', '[role=dialog]'],
  'the rest form': ['Shift+S', '[role=dialog]'],
} as const

/** Not by role, which would hold the window up itself on so long a page. */
const PAGE = '[aria-label=Preview] .page'

const LINES = [
  'add 10 goblin',
  'cond prone @all',
  'save dex 12 @all',
  'do multiattack @joe by @aboleth',
  'cast bless @mara @joe @ines by @tuck',
  'cast fireball @monsters by @mara',
  'aura Glow 10 medium @joe',
  'event 2h "The ritual ends"',
  'xp 450 @party',
  'loot 120 gp',
  'rest long',
  'system big-beasties off',
  'end',
]

async function measureAt(bench: Bench, times: number): Promise<void> {
  const size = Object.fromEntries(Object.entries(USUAL).map(([key, count]) => [key, count * times])) as Size
  const { app, campaign } = await campaignOf(bench, size)
  const { gm } = app
  const named = (name: string) => ({ name: `${name}, ${times}×`, samples })
  const toPlay = () => gm.keyboard.press('Escape').then(() => gm.keyboard.press('ControlOrMeta+1'))

  for (const [what, [key, watch]] of Object.entries(OPENINGS)) {
    const act = () => gm.keyboard.press(key)
    await bench.input(app, { ...named(`opening ${what}`), act, watch, after: () => sleep(300).then(toPlay) })
  }
  await bench.input(app, {
    ...named('going back to the fight'),
    before: () => gm.keyboard.press('ControlOrMeta+8'),
    act: () => gm.keyboard.press('ControlOrMeta+1'),
    watch: 'main h1',
  })
  const bar = gm.getByLabel('Command', { exact: true })
  for (const line of LINES) {
    await bench.input(app, {
      ...named(`“${line}”`),
      before: () => bar.fill(line),
      act: () => bar.press('Enter'),
      watch: '[aria-label=Log], [aria-label=Due]',
      after: () => app.run('undo'),
    })
  }
  await toPlay()

  const file = join(bench.folder(), 'saved')
  await app.answerSave(file)
  const session = size.sessions + 1
  const jobs: Record<string, () => Promise<unknown>> = {
    'a turn, and the snapshot after it': () => turnAndSnapshot(app),
    '2,000 lines of the log': () => app.ask('log.session', { session, count: 2000, dice: false }),
    async 'the summary on screen'() {
      await gm.keyboard.press('ControlOrMeta+6')
      await gm.locator(PAGE).first().waitFor()
      await toPlay()
    },
    async 'the chronicle on screen'() {
      await gm.keyboard.press('ControlOrMeta+6')
      await gm.locator('[aria-label="Game sessions"] > button').click()
      await gm.locator(`${PAGE} > nav`).waitFor()
      await toPlay()
    },
    'the chronicle as a PDF': () => app.ask('summary.export', { session: null, audience: 'gm', format: 'pdf' }),
    'a year’s skip, undone': () => app.run('end', 'wait 365d sleep', 'undo', 'undo'),
    'a backup': () => app.run('next').then(() => app.ask('backups.make', { campaign })),
    'exporting the campaign': () => app.ask('campaigns.export', { campaign }),
    'exporting the library': () => app.ask('library.export', {}),
    async 'saving a monster'() {
      const { block } = await app.ask('bestiary.block', { id: 'srd:ogre' })
      await app.ask('bestiary.save', { block })
      await app.ask('bestiary.search', { query: 'ogre' })
    },
    'importing all those monsters again': () => importMonsters(bench, app, size.monsters, 'replace'),
  }
  for (const [name, work] of Object.entries(jobs)) await bench.job(app, { ...named(name), samples: 2 }, work)

  const first = {
    ...named('the bestiary, first after a launch'),
    samples: 2,
    before: () => app.restart().then(() => sleep(3000)),
  }
  await bench.job(app, first, async () => {
    await app.gm.keyboard.press('ControlOrMeta+3')
    await app.gm.locator(OPENINGS['the bestiary'][1]).first().waitFor()
  })
}

export default async function measure(bench: Bench): Promise<void> {
  for (const times of [1, 10]) await measureAt(bench, times)
}
