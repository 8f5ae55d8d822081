// What Electron needs from a Linux machine. Windows and macOS have it all.
import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { attempt, onPath, say, stop } from './tools.js'

export const isRoot = process.getuid?.() === 0

export const canInstall = () => isRoot && onPath('apt-get')

/** @param {string} what @param {string[]} packages Debian's names. */
export function install(what, packages) {
  if (!canInstall()) stop(`This needs ${what}. On Debian or Ubuntu, run: sudo apt-get install ${packages.join(' ')}`)
  say(`Installing ${what}…`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  attempt(['apt-get', 'update', '-qq'], { env })
  if (!attempt(['apt-get', 'install', '-qq', '-y', '--no-install-recommends', ...packages], { env }))
    stop(`${packages.join(', ')} could not be installed.`)
}

/** @param {string} electron */
export function installLibraries(electron) {
  if (process.platform !== 'linux') return
  if (!spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout?.includes('not found')) return
  // Newer releases renamed ALSA's package, and left the old name ambiguous.
  const renamed = spawnSync('apt-cache', ['show', 'libasound2t64']).status === 0
  const sound = renamed ? 'libasound2t64' : 'libasound2'
  install('system libraries', ['libgtk-3-0', 'libnss3', sound, 'libgbm1', 'fonts-dejavu-core'])
}

/** The tests and the benchmark play the phones in a browser of their own. Elsewhere they use Chrome or Edge. */
export function installBrowser() {
  if (process.platform !== 'linux' || onPath('chromium') || onPath('google-chrome')) return
  install('a browser to play the phones', ['chromium'])
}

/** One test presses real keys. Where these cannot be installed it is skipped, and the rest still run. */
export function installKeyboard() {
  if (canInstall() && !['setxkbmap', 'xdotool'].every(onPath))
    install('tools to press real keys', ['xdotool', 'x11-xkb-utils'])
}

/**
 * Chromium's sandbox needs user namespaces, or else a helper that runs as root. Ubuntu 24.04 withholds the first.
 * @param {string} electron
 */
export function requireSandbox(electron) {
  if (process.platform !== 'linux' || isRoot || spawnSync('unshare', ['-Ur', 'true']).status !== 1) return
  const helper = join(dirname(electron), 'chrome-sandbox')
  const { uid, mode } = statSync(helper)
  if (uid === 0 && mode & 0o4000) return
  stop(`Electron's sandbox needs a helper here. Run once: sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`)
}

/** Under any other locale, Chromium on Linux cannot load a preload whose path has letters outside ASCII. */
export function useUtf8() {
  if (process.platform === 'linux' && spawnSync('locale', ['charmap'], { encoding: 'utf8' }).stdout !== 'UTF-8\n')
    process.env.LC_ALL = 'C.UTF-8'
}

export const hasDisplay = () => process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/**
 * The command, under a virtual display where there is no real one.
 * @param {string[]} command
 */
export function onDisplay(command) {
  if (hasDisplay()) return command
  if (!onPath('xvfb-run') || !onPath('xauth')) install('a virtual display', ['xvfb', 'xauth'])
  say('There is no display, so the windows open on a virtual one.')
  // Some versions of xvfb-run join standard error to standard output, which must stay the task's alone.
  const keepErrors = ['sh', '-c', 'exec "$@" 2>&4 4>&-', 'sh', ...command]
  return ['sh', '-c', 'exec xvfb-run -a -s "-screen 0 1920x1080x24" "$@" 4>&2', 'sh', ...keepErrors]
}
