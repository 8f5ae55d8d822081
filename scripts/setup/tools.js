// Set-up runs before any package is installed, so it is plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'leadscreen')

/** @param {string[]} parts */
export const inRoot = (...parts) => join(ROOT, ...parts)

/** @param {string} file */
export const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'))

/** @param {string} message */
export const say = (message) => console.error(`[leadscreen] ${message}`)

/** @param {string} message @returns {never} */
export function stop(message) {
  say(message)
  process.exit(1)
}

/** @param {string} program */
export const onPath = (program) =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)))

/**
 * Runs a set-up step and tells whether it worked. Its output goes to standard error: standard output is the task's.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} options
 */
export const attempt = ([program = '', ...args], options = {}) =>
  spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options }).status === 0

/**
 * The command for a package's program, without the shims that need a shell on Windows.
 * @param {string} name
 */
export function tool(name, program = name) {
  const { bin } = readJson(inRoot('node_modules', name, 'package.json'))
  return [process.execPath, inRoot('node_modules', name, typeof bin === 'string' ? bin : bin[program])]
}

/**
 * Runs a task's program on this terminal. If it fails, so does this process.
 * @param {string[]} command
 */
export function run([program = '', ...args], cwd = ROOT) {
  const { status, error } = spawnSync(program, args, { cwd, stdio: 'inherit' })
  if (error) stop(error.message)
  if (status !== 0) process.exit(status ?? 1)
}

/** npm names its own script to the scripts that it runs. On Windows, `npm` itself is a batch file, which needs a shell. */
const npmScript =
  process.env.npm_execpath ??
  (process.platform === 'win32' && join(dirname(process.execPath), 'node_modules', 'npm', 'bin', 'npm-cli.js'))

export const npm = npmScript ? [process.execPath, npmScript] : ['npm']
