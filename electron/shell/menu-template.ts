// The menu bar as each system's own programs lay it out.
import type { MenuItemConstructorOptions as Item } from 'electron'
import { labelOfKey, partsOfKey, type Platform } from '../../shared/keys'
import { MENUS, type MenuAction, type Preferences } from '../../shared/requests/app'

export interface MenuContents {
  /** The window's. */
  actions: MenuAction[]
  theme: Preferences['theme']
  perform(id: string): void
  prefer(change: Partial<Preferences>): void
  stepZoom(way: 'in' | 'out'): void
  reveal(what: 'data' | 'errorLog'): void
}

type MenuName = MenuAction['menu']

const LINE: Item = { type: 'separator' }
const THEMES: [Preferences['theme'], string][] = [
  ['dark', 'Dark Theme'],
  ['light', 'Light Theme'],
  ['system', 'System Theme'],
]

/** Labels that the window's own would leave unclear here, or that the system has its own word for. */
const LABELS: Record<string, string> = {
  undo: 'Undo Game Step',
  redo: 'Redo Game Step',
  'go.about': 'About Leadscreen',
}
const IN_APP_MENU = ['go.about', 'go.settings']

/** macOS gives these to the text in focus, through the menu. */
const TEXT_UNDO = /^Ctrl\+(Shift\+)?Z$/
const ACCELERATOR_PARTS: Record<string, string> = { Ctrl: 'CmdOrCtrl', '+': 'Plus' }

const accelerator = (key: string) =>
  partsOfKey(key)
    .map((part) => ACCELERATOR_PARTS[part] ?? part)
    .join('+')

/** Only the window knows whether the GM is typing, so it handles the keys, and the menu just shows them. */
function withKey(label: string, key: string | undefined, platform: Platform): Item {
  if (!key) return { label }
  // macOS acts on every key that a menu shows, even a letter typed in a field.
  const harmless = platform !== 'mac' || (partsOfKey(key).includes('Ctrl') && !TEXT_UNDO.test(key))
  if (harmless && /^[!-~]+$/.test(key)) return { label, accelerator: accelerator(key), registerAccelerator: false }
  return { label: `${label} (${labelOfKey(key, platform)})` }
}

function actionItems(actions: MenuAction[], platform: Platform, perform: MenuContents['perform']): Item[] {
  return actions.flatMap(({ id, label, group, key }, index) => {
    const item = withKey(LABELS[id] ?? label, key, platform)
    const apart = index > 0 && group !== actions[index - 1]?.group
    return [
      ...(apart ? [LINE] : []),
      { ...item, id, label: item.label?.replaceAll('&', '&&'), click: () => perform(id) },
    ]
  })
}

const TEXT_ITEMS: Item[] = [
  { role: 'undo', label: 'Undo Typing', registerAccelerator: false },
  { role: 'redo', label: 'Redo Typing', registerAccelerator: false },
  LINE,
  { role: 'cut' },
  { role: 'copy' },
  { role: 'paste' },
  { role: 'selectAll' },
]

function viewItems({ theme: chosen, prefer, stepZoom }: MenuContents): Item[] {
  return [
    { id: 'zoom-in', label: 'Zoom In', accelerator: 'CmdOrCtrl+=', click: () => stepZoom('in') },
    { label: 'Zoom In', accelerator: 'CmdOrCtrl+Plus', visible: false, click: () => stepZoom('in') },
    { label: 'Zoom In', accelerator: 'CmdOrCtrl+numadd', visible: false, click: () => stepZoom('in') },
    { id: 'zoom-out', label: 'Zoom Out', accelerator: 'CmdOrCtrl+-', click: () => stepZoom('out') },
    { label: 'Zoom Out', accelerator: 'CmdOrCtrl+numsub', visible: false, click: () => stepZoom('out') },
    { label: 'Actual Size', accelerator: 'CmdOrCtrl+0', click: () => prefer({ zoom: 1 }) },
    LINE,
    ...THEMES.map(([theme, label]): Item => ({
      id: `theme-${theme}`,
      label,
      type: 'radio',
      checked: chosen === theme,
      click: () => prefer({ theme }),
    })),
    LINE,
    { role: 'togglefullscreen' },
  ]
}

const divided = (...sections: Item[][]): Item[] =>
  sections.filter((items) => items.length).flatMap((items, index) => (index ? [LINE, ...items] : items))

/** Alt and the marked letter opens the menu. File has the F. */
const withAccessKey = (name: MenuName) => (name === 'Fight' ? 'F&ight' : `&${name}`)

export function menuTemplate(platform: Platform, contents: MenuContents): Item[] {
  const mac = platform === 'mac'
  const { actions, perform, reveal } = contents
  const itemsWhere = (test: (action: MenuAction) => boolean) => actionItems(actions.filter(test), platform, perform)
  const below: Partial<Record<MenuName, Item[]>> = {
    File: [{ role: mac ? 'close' : 'quit' }],
    View: viewItems(contents),
    Help: [
      { id: 'data-folder', label: 'Open Data Folder', click: () => reveal('data') },
      { id: 'error-log', label: 'Open Error Log', click: () => reveal('errorLog') },
    ],
  }

  const menus = MENUS.flatMap((name): Item[] => {
    const own = itemsWhere(({ id, menu }) => menu === name && !(mac && IN_APP_MENU.includes(id)))
    const submenu = divided(name === 'Edit' ? TEXT_ITEMS : [], own, below[name] ?? [])
    if (!submenu.length) return []
    if (!mac) return [{ label: withAccessKey(name), submenu }]
    return name === 'Help'
      ? [{ role: 'windowMenu' }, { role: 'help', label: name, submenu }]
      : [{ label: name, submenu }]
  })
  if (!mac) return menus

  const appMenu = divided(
    ...IN_APP_MENU.map((wanted) => itemsWhere(({ id }) => id === wanted)),
    [{ role: 'services' }],
    [{ role: 'hide' }, { role: 'hideOthers' }, { role: 'unhide' }],
    [{ role: 'quit' }],
  )
  return [{ label: 'Leadscreen', submenu: appMenu }, ...menus]
}
