import { spawnSync } from 'node:child_process'
import { dirname } from 'node:path'
import { STAND_IN } from './setup/electron.js'
import { install } from './setup/system.js'
import { inRoot, onPath, run, say, tool } from './setup/tools.js'

/**
 * Builds this OS's installers into `dist`.
 * @param {string} electron
 * @param {string[]} args For electron-builder.
 */
export function packageApp(electron, args) {
  const builder = [...tool('electron-builder'), '--publish', 'never']
  if (dirname(electron) !== STAND_IN.folder) return run([...builder, ...args])

  const runtime = [`-c.electronDist=${STAND_IN.folder}`, `-c.electronVersion=${STAND_IN.version}`]
  if (args.includes('--dir')) return run([...builder, ...runtime, ...args])

  say("Electron's download is out of reach, and so are the installers' tools. Building with this machine's own…")
  if (!onPath('7zz')) install('7-Zip', ['7zip'])
  process.env.ELECTRON_BUILDER_7ZIP_PATH ??= spawnSync('which', ['7zz'], { encoding: 'utf8' }).stdout.trim()
  process.env.CUSTOM_FPM_PATH ??= inRoot('scripts', 'fpm.js')
  const targets = onPath('dpkg-deb') ? ['deb', 'tar.gz'] : ['tar.gz']
  run([...builder, ...runtime, ...(args.includes('--linux') ? [] : ['--linux', ...targets]), ...args])
}
