import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isKeptKey, labelOfKey, namesOfPress } from './keys'

const ctrlKey = true
const metaKey = true
const shiftKey = true

test.each([
  ['US', { key: 'n', code: 'KeyN' }, ['N']],
  ['US, Caps Lock', { key: 'N', code: 'KeyN' }, ['N']],
  ['US', { key: '?', code: 'Slash', shiftKey }, ['?']],
  ['US', { key: ' ', code: 'Space' }, ['Space']],
  ['US', { key: '1', code: 'Digit1', ctrlKey }, ['Ctrl+1']],
  ['US', { key: '!', code: 'Digit1', ctrlKey, shiftKey }, ['Ctrl+!']],
  ['US', { key: 'ArrowDown', code: 'ArrowDown', shiftKey }, ['Shift+Down']],
  ['US', { key: 'Backspace', code: 'Backspace' }, ['Backspace']],
  ['US', { key: 'z', code: 'KeyZ', metaKey }, ['Super+Z']],
  ['German', { key: 'z', code: 'KeyY', ctrlKey }, ['Ctrl+Z']],
  ['German', { key: '/', code: 'Digit7', shiftKey }, ['/']],
  ['French', { key: 'a', code: 'KeyQ' }, ['A']],
  ['French', { key: ',', code: 'KeyM' }, [',']],
  ['French', { key: '-', code: 'Digit6' }, ['-']],
  ['French', { key: 'é', code: 'Digit2', ctrlKey }, ['Ctrl+É', 'Ctrl+2']],
  ['Czech', { key: '+', code: 'Digit1', ctrlKey }, ['Ctrl++', 'Ctrl+1']],
  ['Bépo', { key: 'é', code: 'KeyW' }, ['É']],
  ['Russian', { key: 'т', code: 'KeyN' }, ['Т', 'N']],
  ['Russian', { key: 'Я', code: 'KeyZ', shiftKey }, ['Shift+Я', 'Shift+Z']],
  ['Russian', { key: 'б', code: 'Comma', ctrlKey }, ['Ctrl+Б', 'Ctrl+,']],
])('on Windows and Linux, %s: %j is %j', (_layout, press, names) => {
  expect(namesOfPress(press, 'windows')).toEqual(names)
  expect(namesOfPress(press, 'linux')).toEqual(names)
})

test('on a Mac, Command does the work of Ctrl, Control is left to text, and the delete key deletes', () => {
  expect(namesOfPress({ key: 'z', code: 'KeyZ', metaKey, shiftKey }, 'mac')).toEqual(['Ctrl+Shift+Z'])
  expect(namesOfPress({ key: 'k', code: 'KeyK', ctrlKey }, 'mac')).toEqual(['Control+K'])
  expect(namesOfPress({ key: 'Backspace', code: 'Backspace' }, 'mac')).toContain('Delete')
})

test('a letter of another alphabet does what the Latin letter in its place does', () => {
  const held = fc.record({ ctrlKey: fc.boolean(), metaKey: fc.boolean(), altKey: fc.boolean(), shiftKey: fc.boolean() })
  const latin = fc.constantFrom(...'ABCDEFGHIJKLMNOPQRSTUVWXYZ')
  const other = fc.constantFrom(...'йцукенЖЭαβγΩשנבضصثกหดั')
  const platforms = fc.constantFrom('windows', 'mac', 'linux')
  fc.assert(
    fc.property(held, latin, other, platforms, (held, letter, key, platform) => {
      const press = { ...held, code: `Key${letter}` }
      expect(namesOfPress({ ...press, key }, platform).slice(1)).toEqual(
        namesOfPress({ ...press, key: letter }, platform),
      )
    }),
    { seed: 1 },
  )
})

test.each([
  ['Ctrl+Shift+Z', 'Ctrl+Shift+Z', '⇧⌘Z'],
  ['Alt+Up', 'Alt+Up', '⌥↑'],
  ['Ctrl++', 'Ctrl++', '⌘+'],
  ['+', '+', '+'],
  ['Delete', 'Delete', '⌫'],
])('%s is written %s, and on a Mac %s', (name, usual, mac) => {
  expect(['windows', 'linux', 'mac'].map((platform) => labelOfKey(name, platform))).toEqual([usual, usual, mac])
})

test('each system keeps its own keys', () => {
  const kept = (platform) => ['7', 'Ctrl+C', 'Ctrl+H', 'F11', 'Ctrl+J'].filter((name) => isKeptKey(name, platform))
  expect(kept('windows')).toEqual(['7', 'Ctrl+C', 'F11'])
  expect(kept('mac')).toEqual(['7', 'Ctrl+C', 'Ctrl+H'])
})
