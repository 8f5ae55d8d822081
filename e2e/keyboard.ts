// Real key presses, through an X server of the test's own. Playwright's keyboard is always American, and misses the menus.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { onPath } from '../scripts/setup/tools.js'
import type { Leadscreen } from './launch'

export const hasRealKeyboard = process.platform === 'linux' && ['Xvfb', 'setxkbmap', 'xdotool'].every(onPath)

export async function realKeyboard() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-screen', '0', '1400x900x24'])
  const DISPLAY = `:${String(await once(server.stdout, 'data')).trim()}`
  const x = (program: string, ...args: string[]) => execFileSync(program, args, { env: { ...process.env, DISPLAY } })
  return {
    launchOptions: { env: { DISPLAY }, flags: ['--ozone-platform=x11'] },
    async focus(app: Leadscreen) {
      const window = await app.electron.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0]!.getNativeWindowHandle().readUInt32LE(),
      )
      x('xdotool', 'windowfocus', '--sync', String(window), 'key', 'shift')
    },
    useLayout: (layout: string) => x('setxkbmap', layout),
    /** Keys are X's numbers for their places, or its names, as in "ctrl+10" or "Return". */
    press: (...keys: string[]) => x('xdotool', 'key', '--delay', '40', ...keys),
    stop: () => server.kill(),
  }
}
