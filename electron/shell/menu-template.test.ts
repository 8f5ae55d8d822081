import { expect, test } from 'vitest'
import { menuTemplate } from './menu-template'

const actions = [
  { id: 'undo', label: 'Undo', menu: 'Edit', key: 'Ctrl+Z' },
  { id: 'next', label: 'Next turn', menu: 'Fight', key: 'N' },
  { id: 'heal', label: 'Heal & cure', menu: 'Fight', key: '+' },
  { id: 'end', label: 'End fight', menu: 'Fight', key: 'Shift+E' },
  { id: 'pause', label: 'Pause', menu: 'Fight', key: 'Ü' },
  { id: 'go.settings', label: 'Settings', menu: 'View', key: 'Ctrl+,' },
  { id: 'go.about', label: 'About', menu: 'Help' },
]

function menuOn(platform) {
  const performed = []
  const bar = menuTemplate(platform, { actions, theme: 'dark', perform: (id) => performed.push(id) })
  const items = bar.flatMap((menu) => (menu.submenu ?? []).map((item) => ({ ...item, under: menu.label })))
  return { bar, items, performed, item: (id) => items.find((item) => item.id === id || item.role === id) }
}

test.each(['windows', 'linux'])('on %s, Alt opens each menu, and keys are shown but left to the window', (platform) => {
  const { bar, item } = menuOn(platform)
  expect(bar.map(({ label }) => label)).toEqual(['&File', '&Edit', 'F&ight', '&View', '&Help'])
  expect(item('next')).toMatchObject({ label: 'Next turn', accelerator: 'N', registerAccelerator: false })
  expect(item('heal')).toMatchObject({ label: 'Heal && cure', accelerator: 'Plus' })
  expect(item('pause').label).toBe('Pause (Ü)')
  expect(item('quit').under).toBe('&File')
})

test('a Mac has its app and Window menus, and no menu takes a key from a text field', () => {
  const { bar, items, item } = menuOn('mac')
  const names = bar.map(({ label, role }) => role ?? label)
  expect(names).toEqual(['Leadscreen', 'File', 'Edit', 'Fight', 'View', 'windowMenu', 'help'])
  for (const id of ['go.about', 'go.settings', 'quit']) expect(item(id).under).toBe('Leadscreen')
  expect(item('go.settings').accelerator).toBe('CmdOrCtrl+,')
  expect(item('end').label).toBe('End fight (⇧E)')
  for (const { accelerator } of items) if (accelerator) expect(accelerator).toMatch(/^CmdOrCtrl\+(?!Z)/)
})

test.each(['windows', 'mac', 'linux'])('on %s, text has its own undo, and each action is there once', (platform) => {
  const { items, performed } = menuOn(platform)
  const edit = items.filter(({ under }) => under.endsWith('Edit'))
  expect(edit.slice(0, 2).map(({ role }) => role)).toEqual(['undo', 'redo'])
  // Electron reports an item that was chosen by keyboard in this way.
  for (const { id } of actions)
    for (const item of items.filter((one) => one.id === id)) item.click({}, null, { triggeredByAccelerator: true })
  expect(performed).toEqual(actions.map(({ id }) => id))
})
