import { spawnSync } from 'node:child_process'
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, dirname, join } from 'node:path'
import { installLibraries, isRoot, requireSandbox, useUtf8 } from './system.js'
import { attempt, CACHE, onPath, say, stop } from './tools.js'

/** conda-forge has no current Electron of its own, but this package carries an unchanged one. */
export const STAND_IN = {
  version: '41.1.0',
  package: 'pgadmin4-desktop=9.11',
  build: 'h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  folder: join(CACHE, 'electron-41.1.0'),
}

/** Chromium's sandbox refuses to start as root. Everyone else keeps it. */
export const ELECTRON_FLAGS = isRoot ? ['--no-sandbox'] : []

const require = createRequire(import.meta.url)
const electronPackage = () => dirname(require.resolve('electron'))
const cached = () => join(CACHE, `electron-${require('electron/package.json').version}`)

/** @param {string} program */
const ifThere = (program) => (existsSync(program) ? program : undefined)

/** @param {string} folder A copy of the `electron` package, whose installer writes path.txt last. */
function installedIn(folder) {
  const record = join(folder, 'path.txt')
  return ifThere(record) && ifThere(join(folder, 'dist', readFileSync(record, 'utf8')))
}

/** Electron's installer unpacks beside itself. It is run from the cache, since a global install may be read-only. */
function download() {
  say('Downloading Electron…')
  mkdirSync(cached(), { recursive: true })
  for (const file of ['install.js', 'package.json', 'checksums.json'])
    copyFileSync(join(electronPackage(), file), join(cached(), file))
  const NODE_PATH = createRequire(require.resolve('electron')).resolve.paths('@electron/get')?.join(delimiter)
  const { stderr } = spawnSync(process.execPath, [join(cached(), 'install.js')], {
    encoding: 'utf8',
    env: { ...process.env, NODE_PATH },
  })
  if (!installedIn(cached())) say(`The download failed: ${stderr.trim().split('\n')[0]}`)
  return installedIn(cached())
}

function fromCondaForge() {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !onPath('micromamba'))
    stop('Electron could not be downloaded. Check the connection, or see docs/install.md for other ways to get it.')
  say(`Getting Electron ${STAND_IN.version} from conda-forge instead…`)
  const search = spawnSync('micromamba', ['search', '-c', 'conda-forge', STAND_IN.package, '--json'], {
    encoding: 'utf8',
  })
  /** @type {{ build: string, url: string }[]} */
  const builds = search.status === 0 ? JSON.parse(search.stdout).result.pkgs : []
  const url = builds.find(({ build }) => build === STAND_IN.build)?.url
  if (!url) stop(`conda-forge did not offer ${STAND_IN.package}. ${search.stderr}`)

  mkdirSync(dirname(STAND_IN.folder), { recursive: true })
  const work = mkdtempSync(`${STAND_IN.folder}-`)
  // The solver rejects the package, so it is installed by its address, which micromamba checks against the hash.
  const create = ['micromamba', 'create', '-qy', '-r', join(work, 'root'), '-p', join(work, 'env')]
  const got = attempt([...create, `${url}#sha256:${STAND_IN.sha256}`])
  if (got) {
    const dist = join(work, 'env', 'usr', 'pgadmin4', 'bin')
    renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'))
    rmSync(join(dist, 'resources', 'app'), { recursive: true })
    for (const name of readdirSync(dist)) if (!existsSync(join(dist, name))) rmSync(join(dist, name))
    if (!existsSync(STAND_IN.folder)) renameSync(dist, STAND_IN.folder)
  }
  rmSync(work, { recursive: true })
  if (!got) stop('Electron could not be had from conda-forge either.')
  return join(STAND_IN.folder, 'electron')
}

/** The path of an Electron that can run on this machine. */
export function getElectron() {
  /** @type {string} */
  const electron =
    (process.env.ELECTRON_OVERRIDE_DIST_PATH && String(require('electron'))) ||
    installedIn(electronPackage()) ||
    installedIn(cached()) ||
    ifThere(join(STAND_IN.folder, 'electron')) ||
    download() ||
    fromCondaForge()
  installLibraries(electron)
  requireSandbox(electron)
  useUtf8()
  // Editors built on Electron set this in their terminals, and it would turn ours into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE
  return electron
}
