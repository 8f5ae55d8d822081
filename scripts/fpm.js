#!/usr/bin/env node
// Stands in for fpm, which electron-builder would fetch from GitHub, and builds the same deb with dpkg-deb.
import { execFileSync } from 'node:child_process'
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

const words = process.argv.slice(2)

/** @param {string} option */
const given = (option) => words.filter((_word, index) => words[index - 1] === option).join(', ')

const root = mkdtempSync(join(tmpdir(), 'leadscreen-deb-'))
process.once('exit', () => rmSync(root, { recursive: true }))

// The files come last, each as FROM=TO.
for (const word of words) {
  const [, from, to] = /^(.+)=(\/(?:opt|usr)\/.+)$/.exec(word) ?? []
  if (!from || !to) continue
  mkdirSync(dirname(join(root, to)), { recursive: true })
  execFileSync('cp', ['-aT', from, join(root, to)])
}

const fields = {
  Package: given('--name'),
  Version: given('--version'),
  Architecture: given('--architecture'),
  Maintainer: given('--maintainer'),
  'Installed-Size': execFileSync('du', ['-sk', root], { encoding: 'utf8' }).split('\t')[0],
  Depends: given('-d'),
  Recommends: given('--deb-recommends'),
  Section: given('--category'),
  Priority: given('--deb-priority'),
  Homepage: given('--url'),
  Description: given('--description'),
}
const control = Object.entries(fields).flatMap(([name, value]) => (value ? [`${name}: ${value}\n`] : []))
mkdirSync(join(root, 'DEBIAN'))
writeFileSync(join(root, 'DEBIAN', 'control'), control.join(''))
for (const [script, option] of Object.entries({ postinst: '--after-install', postrm: '--after-remove' })) {
  copyFileSync(given(option), join(root, 'DEBIAN', script))
  chmodSync(join(root, 'DEBIAN', script), 0o755)
}

// Whatever the builder's umask, every user may read the package, and only root change it.
execFileSync('chmod', ['-R', 'go=u,go-w', root])
execFileSync('dpkg-deb', ['--root-owner-group', '-Zxz', '-z1', '--build', root, given('--package')], {
  stdio: 'inherit',
})
