import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { unless } from './lock.js'
import { attempt, inRoot, say, stop, tool } from './tools.js'

/** @param {string} path @returns {string[]} */
function describe(path) {
  const stat = statSync(path, { throwIfNoEntry: false })
  if (!stat || path.endsWith('.test.ts')) return []
  if (!stat.isDirectory()) return [`${path} ${stat.size} ${stat.mtimeMs}`]
  return readdirSync(path).flatMap((name) => describe(join(path, name)))
}

/**
 * Runs the command unless its output is there and was made from the sources as they are now.
 * @param {{ name: string, doing: string, sources: string[], output: string, command: () => string[] }} step
 */
function make({ name, doing, sources, output, command }) {
  const files = [...sources, 'package-lock.json'].flatMap((source) => describe(inRoot(source)))
  const fingerprint = createHash('sha256').update(files.join('\n')).digest('hex')
  const stamp = inRoot('out', 'stamps', name)
  const fresh = () => existsSync(inRoot(output)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint
  unless(fresh, () => {
    say(`${doing}…`)
    rmSync(stamp, { force: true })
    if (!attempt(command(), { env: { ...process.env, NODE_ENV: 'production', LEADSCREEN_BUILD: name } }))
      stop(`${doing} failed.`)
    mkdirSync(inRoot('out', 'stamps'), { recursive: true })
    writeFileSync(stamp, fingerprint)
  })
}

export const convertSrd = () =>
  make({
    name: 'srd',
    doing: 'Converting the SRD',
    sources: ['scripts/build-srd.ts', 'scripts/srd', 'electron/import', 'shared'],
    output: 'resources/generated/monsters.json',
    command: () => [...tool('tsx'), 'scripts/build-srd.ts'],
  })

const COMMON = ['shared', 'resources', 'package.json', 'electron.vite.config.ts']
const bundle = () => [...tool('electron-vite'), 'build', '--logLevel', 'warn', '--ignoreConfigWarning']

/** The main process, the preloads and the CLI. */
export function buildMain() {
  convertSrd()
  make({
    name: 'main',
    doing: 'Building the main process',
    sources: ['electron', 'docs/rules', 'LICENSE', ...COMMON],
    output: 'out/main/main.js',
    command: bundle,
  })
}

export function buildApp() {
  buildMain()
  make({
    name: 'renderer',
    doing: 'Building the windows',
    sources: ['renderer', 'svelte.config.js', ...COMMON],
    output: 'out/renderer/gm/index.html',
    command: bundle,
  })
  make({
    name: 'lan',
    doing: "Building the phones' page",
    sources: ['renderer/phone', 'renderer/tv', 'renderer/player', 'renderer/map', 'renderer/ui', ...COMMON],
    output: 'out/lan/phone/index.html',
    command: bundle,
  })
}
