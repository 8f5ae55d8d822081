// Kills a process that does nothing but use the store, as fast as it can.
import { spawn } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { inRoot } from '../setup/tools.js'
import { Record, type Note } from './record'
import type { Tally } from './tally'

const LONGEST_DELAY_MS = 40

/** Bundled, because it is started a thousand times. */
async function bundleVictim(): Promise<string> {
  const outDir = inRoot('out', 'soak')
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: inRoot('scripts', 'soak', 'victim.ts'), outDir },
  })
  return join(outDir, 'victim.js')
}

export async function soakStore(tally: Tally): Promise<void> {
  const victim = await bundleVictim()

  await tally.inRounds(async (folder, kills) => {
    const [data, notes] = [join(folder, 'data'), join(folder, 'notes.jsonl')]
    const record = new Record()

    async function live(task: 'create' | 'play' | 'look'): Promise<number> {
      writeFileSync(notes, '')
      const child = spawn(process.execPath, [victim, task, data, notes], { stdio: ['ignore', 'pipe', 'inherit'] })
      if (task === 'play')
        child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), randomInt(LONGEST_DELAY_MS)))
      const [code] = await once(child, 'exit')
      if (code && !child.killed) throw new Error('The store failed, as told above.')
      const lines = readFileSync(notes, 'utf8').split('\n').slice(0, -1)
      for (const line of lines) {
        const note = JSON.parse(line) as Note
        record.take(note)
        if ('will' in note && note.will === 'command') tally.commands++
      }
      return lines.length
    }

    await live('create')
    for (let kill = 0; kill < kills; kill++) {
      const began = Date.now()
      const opened = (await live('play')) > 0
      const names = readdirSync(join(data, 'campaigns'), { recursive: true, encoding: 'utf8' })
      const inSnapshot = names.some(
        (name) => name.endsWith('campaign.json.tmp') && statSync(join(data, 'campaigns', name)).mtimeMs > began,
      )
      const doing = inSnapshot ? 'snapshot' : (record.pending?.will ?? 'between commands')
      tally.killed(opened ? doing : 'opening')
      record.killed()
    }
    await live('look')
  })
}
