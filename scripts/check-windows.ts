// Runs what is committed with Windows' own Node, under Wine.
// npm run check-windows -- [--node VERSION] [--only PATH] [npm] [build] [play] [import] [unit] [soak]
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { attempt, npm, ROOT, say, stop } from './setup/tools.js'
import { DRIVE_C, underWine, windowsNode, type Ran } from './windows/wine'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { node: { type: 'string', default: '22' }, only: { type: 'string', multiple: true, default: [] } },
})

interface Part {
  /** For node.exe. */
  args: string[]
  prints?: RegExp
}

const INPUTS = {
  'le combat é.txt': 'add ogre\r\ndmg 9 @ogre\r\nshow @ogre\r\n',
  'les bêtes.csv': 'name,ac,hp,cr\r\nBête,12,3,0\r\n',
}

const task = (...args: string[]) => ['scripts/run.js', ...args]
const PARTS: Record<string, Part> = {
  // Wine's npm cannot connect, so this shows only that the set-up can start it.
  npm: {
    args: ['-e', "import('./scripts/setup/tools.js').then(({ npm, run }) => run([...npm, '--version']))"],
    prints: /^\d+\.\d+/,
  },
  build: { args: task('build') },
  play: { args: task('cli', 'play', 'le combat é.txt'), prints: /"hp": ?50\b/ },
  import: { args: task('cli', 'import', 'les bêtes.csv'), prints: /"name": ?"Bête"/ },
  unit: { args: task('unit', ...values.only) },
  soak: { args: task('soak', '--store', '20'), prints: /^20 kills, 0 losses/m },
}

/** As Git for Windows makes one, in a folder named as a GM might. */
function checkOut(): string {
  const folder = mkdtempSync(join(DRIVE_C, 'Écran du MJ '))
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  say('Making a Windows checkout of what is committed…')
  const clone = ['git', 'clone', '-q', '-c', 'core.autocrlf=true', '-c', 'advice.detachedHead=false', ROOT, folder]
  if (!attempt(clone)) stop('The repository could not be cloned.')
  const quietly = ['--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error']
  const forWindows = ['--prefix', folder, '--os=win32', '--cpu=x64', '--include=dev', '--ignore-scripts']
  if (!attempt([...npm, 'ci', ...forWindows, ...quietly], { cwd: folder })) stop('The packages could not be installed.')
  for (const [name, text] of Object.entries(INPUTS)) writeFileSync(join(folder, name), text)
  return folder
}

function faultIn({ passed, stdout }: Ran, { prints }: Part): string | undefined {
  if (!passed) return 'it ended with an error'
  return prints && !prints.test(stdout) ? `its output did not match ${prints}` : undefined
}

const parts = (positionals.length ? positionals : Object.keys(PARTS)).map((name) => ({
  name,
  ...(PARTS[name] ?? stop(`There is no part "${name}". They are ${Object.keys(PARTS).join(', ')}.`)),
}))
const node = windowsNode(values.node)
const checkout = checkOut()

const failed: string[] = []
for (const part of parts) {
  const began = Date.now()
  const ran = underWine([node, ...part.args], checkout)
  const fault = faultIn(ran, part)
  if (fault) {
    failed.push(part.name)
    console.error(ran.stdout, ran.stderr)
  }
  say(`${part.name} ${fault ? `FAILED: ${fault}` : `passed in ${Math.round((Date.now() - began) / 1000)} s`}.`)
}
if (failed.length) stop(`With Windows' Node ${values.node}, these failed: ${failed.join(', ')}.`)
say("Left out: the tests in Electron's windows, and those of the phones, which need a browser.")
console.log(`With Windows' Node ${values.node}, these passed: ${parts.map(({ name }) => name).join(', ')}.`)
