// The players' window: which display it is on, and keeping it there and awake.
import { app, powerSaveBlocker, screen, type BrowserWindow, type Display, type Rectangle } from 'electron'
import { z } from 'zod'
import { namesOfPress } from '../../shared/keys'
import { refuse } from '../../shared/refusal'
import type { WindowStatus } from '../../shared/requests/display'
import type { PlayerUpdate } from '../../shared/views/player'
import type { Shell } from './shell'
import { onScreen } from './places'
import { PLATFORM } from './platform'
import { createWindow, sendTo } from './windows'

const SIZE = { width: 960, height: 540 }

const schema = z.object({
  open: z.boolean(),
  blackout: z.boolean(),
  /** Display ids change between boots, so the display is known by its name and size. "any" is any but the GM's. */
  display: z.union([z.enum(['any', 'none']), z.object({ label: z.string(), width: z.number(), height: z.number() })]),
})
type WindowSettings = z.infer<typeof schema>

export class PlayerWindow {
  private window: BrowserWindow | null = null
  /** The display that it fills. */
  private filled: number | null = null
  private readonly settings

  constructor(
    private readonly shell: Shell,
    private readonly on: { loaded(): void; changed(): void },
  ) {
    this.settings = shell.data.settingsFor<WindowSettings>('display', schema, {
      open: false,
      blackout: false,
      display: 'any',
    })
    screen.on('display-added', () => this.place())
    screen.on('display-removed', () => this.place())
    // Quitting closes it too, and then it is to come back with the app.
    app.on('before-quit', () => this.window?.off('closed', this.closedByHand))
    if (this.settings.value.open) this.open()
  }

  get blackout(): boolean {
    return this.settings.value.blackout
  }

  get isOpen(): boolean {
    return this.window?.isDestroyed() === false
  }

  send(update: PlayerUpdate | undefined): void {
    if (update && this.window) sendTo(this.window, 'players', update)
  }

  get status(): WindowStatus {
    const own = this.gmDisplay().id
    return {
      open: this.isOpen,
      blackout: this.blackout,
      fullScreen: this.isOpen && !!this.window?.isFullScreen(),
      display: this.displayToFill()?.id ?? null,
      displays: screen.getAllDisplays().map(({ id, label, size }, index) => ({
        id,
        label: `${label || `Display ${index + 1}`}, ${size.width} × ${size.height}${id === own ? ' (yours)' : ''}`,
      })),
    }
  }

  /** Its width, over its display's diagonal. While it is closed, that of a whole 16:9 screen. */
  get shareOfDiagonal(): number {
    const bounds = this.isOpen ? this.window?.getContentBounds() : undefined
    if (!bounds) return SIZE.width / Math.hypot(SIZE.width, SIZE.height)
    const { width, height } = screen.getDisplayMatching(bounds).size
    return bounds.width / Math.hypot(width, height)
  }

  setBlackout(blackout: boolean): void {
    this.remember({ blackout })
  }

  pick(id: number | null): void {
    if (id === null) this.remember({ display: 'none' })
    else {
      const { label, size } =
        screen.getAllDisplays().find((one) => one.id === id) ?? refuse('That display is no longer plugged in.')
      this.remember({ display: { label, ...size } })
    }
    this.place(id ?? undefined)
  }

  setFullScreen(on: boolean): void {
    this.window?.setFullScreen(on)
  }

  close(): void {
    this.window?.close()
  }

  open(): void {
    if (this.window) return this.window.showInactive()
    const window = createWindow(this.shell, {
      page: 'player',
      title: 'Leadscreen: players',
      backgroundColor: '#000000',
      show: false,
      minWidth: 320,
      minHeight: 180,
      ...(this.displayToFill()?.bounds ?? this.windowedBounds()),
    })
    this.window = window
    const awake = powerSaveBlocker.start('prevent-display-sleep')
    window.on('closed', () => powerSaveBlocker.stop(awake)).on('closed', this.closedByHand)
    window.on('enter-full-screen', this.on.changed).on('leave-full-screen', this.on.changed)
    window.on('resize', this.on.changed).on('move', this.on.changed)
    window.webContents.on('did-finish-load', this.on.loaded)
    // It has no menu, and a GM who has clicked on it still needs these keys.
    window.webContents.on('before-input-event', (_event, { type, key, code, isAutoRepeat }) => {
      if (type !== 'keyDown' || isAutoRepeat) return
      if (key === 'F11' || key === 'Escape') window.setFullScreen(key === 'F11' && !window.isFullScreen())
      if (namesOfPress({ key, code }, PLATFORM).includes('B')) this.setBlackout(!this.blackout)
    })
    // The GM keeps the keyboard.
    window.showInactive()
    this.place()
    this.remember({ open: true })
  }

  private readonly closedByHand = () => {
    this.window = null
    this.filled = null
    this.remember({ open: false })
  }

  private remember(change: Partial<WindowSettings>): void {
    this.settings.update(change)
    this.on.changed()
  }

  private gmDisplay(): Display {
    const bounds = this.shell.gmWindow?.getBounds()
    return bounds ? screen.getDisplayMatching(bounds) : screen.getPrimaryDisplay()
  }

  /** Never the GM's own, unless it was picked just now: the window would cover the GM's. */
  private displayToFill(picked = this.filled): Display | undefined {
    const { display } = this.settings.value
    if (display === 'none') return undefined
    const all = screen.getAllDisplays()
    const others = all.filter(({ id }) => id !== this.gmDisplay().id)
    const present = all.find(({ id }) => id === picked)
    if (display === 'any') return present ?? others[0]
    const named = others.filter(({ label }) => label === display.label)
    return (
      present ?? named.find(({ size }) => size.width === display.width && size.height === display.height) ?? named[0]
    )
  }

  /** Where it was last left as a plain window. */
  private windowedBounds(): Rectangle {
    const last = this.shell.data.settings.value.windows.player
    const { x, y } = this.gmDisplay().workArea
    return onScreen(last && !last.fullScreen ? last : { x: x + 80, y: y + 80, ...SIZE })
  }

  private place(picked?: number): void {
    const { window } = this
    const display = this.displayToFill(picked)
    if (window && (display?.id ?? null) !== this.filled) {
      this.filled = display?.id ?? null
      const move = () => {
        window.setBounds(display?.bounds ?? this.windowedBounds())
        if (display) window.setFullScreen(true)
      }
      // A full-screen window cannot be moved, and leaving full screen takes a moment.
      if (window.isFullScreen()) window.once('leave-full-screen', () => setImmediate(move)).setFullScreen(false)
      else move()
    }
    this.on.changed()
  }
}
