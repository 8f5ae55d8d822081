// Windows' own Node under Wine. The set-up is made once, and kept in the cache.
import { spawnSync } from 'node:child_process'
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { install } from '../setup/system.js'
import { attempt, CACHE, onPath, say, stop } from '../setup/tools.js'

const HOME = join(CACHE, 'windows')
const PREFIX = join(HOME, 'prefix')
export const DRIVE_C = join(PREFIX, 'drive_c')

const WINE = '/usr/lib/wine/wine64'
const LINKER = 'x86_64-w64-mingw32-ld'
const RANDOM_DLL = join(DRIVE_C, 'windows', 'system32', 'bcryptprimitives.dll')
const LONGEST_MINUTES = 30

// npm's variables name this system's programs.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD$|NODE)/.test(name))),
  WINEPREFIX: PREFIX,
  WINEDEBUG: '-all',
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
  LC_ALL: 'C.UTF-8',
  DISPLAY: '',
  NO_COLOR: '1',
}

export interface Ran {
  passed: boolean
  stdout: string
  stderr: string
}

/** Runs a Windows program. Its output goes through files in `cwd`, since Node crashes on a Unix pipe. */
export function underWine(command: string[], cwd: string): Ran {
  const files = ['stdout.log', 'stderr.log'].map((name) => join(cwd, name))
  const outputs = files.map((file) => openSync(file, 'w'))
  const timeout = LONGEST_MINUTES * 60_000
  const { status, error } = spawnSync(WINE, command, { cwd, env, timeout, stdio: ['ignore', ...outputs] })
  for (const output of outputs) closeSync(output)
  const [stdout = '', stderr = ''] = files.map((file) => readFileSync(file, 'utf8'))
  return { passed: status === 0, stdout, stderr: stderr + (error?.message ?? '') }
}

function makePrefix(): void {
  say('Setting up Wine…')
  // Node refuses the version of Windows that Wine claims by default.
  const { passed, stderr } = underWine(['winecfg', '-v', 'win10'], HOME)
  if (!passed) stop(`Wine could not be set up in ${PREFIX}. ${stderr}`)
  // esbuild needs this function, and Wine 8 has it only under an older name.
  const definition = join(HOME, 'random.def')
  writeFileSync(definition, 'LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n')
  if (!attempt([LINKER, '--shared', '-e', '0', definition, '-o', RANDOM_DLL])) stop(`${RANDOM_DLL} could not be made.`)
}

function getNode(folder: string, version: string): void {
  if (!onPath('micromamba')) stop("This needs micromamba, to get Windows' Node from conda-forge.")
  say(`Getting Node ${version} for Windows…`)
  rmSync(folder, { recursive: true, force: true })
  const create = ['micromamba', 'create', '-qy', '-c', 'conda-forge', '--platform', 'win-64', '-p', folder]
  if (!attempt([...create, `nodejs=${version}`])) stop(`conda-forge did not give Node ${version} for Windows.`)
}

/** The path of that version's node.exe, with all that it needs to run. */
export function windowsNode(version: string): string {
  if (process.platform !== 'linux' || process.arch !== 'x64') stop('This check needs Linux on a 64-bit x86 processor.')
  if (!existsSync(WINE) || !onPath(LINKER)) install('Wine', ['wine', 'wine64', 'binutils-mingw-w64-x86-64'])
  mkdirSync(HOME, { recursive: true })
  if (!existsSync(RANDOM_DLL)) makePrefix()
  const folder = join(HOME, `node-${version}`)
  const node = join(folder, 'node.exe')
  if (!existsSync(node)) getNode(folder, version)
  return node
}
