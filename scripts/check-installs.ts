// Installs Leadscreen in each way that a user can, outside the checkout, and plays the sample fight in each.
// npm run check-installs -- [package] [deb] [tarball] [git]
import { expect, type Page } from '@playwright/test'
import { execFileSync, spawnSync, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { asOrdinaryUser, attach } from '../e2e/attach'
import { newFolder } from '../e2e/launch'
import type { GmBridge } from '../shared/requests'
import { packageApp } from './package.js'
import { getElectron } from './setup/electron.js'
import { canInstall } from './setup/system.js'
import { attempt, npm, ROOT, run, say, stop } from './setup/tools.js'

const WINDOWS = process.platform === 'win32'

async function playSample(command: string[], folder: string, user: SpawnOptions = {}): Promise<void> {
  const data = join(folder, 'home', 'data')
  const env = { ...(user.env ?? process.env), LEADSCREEN_DATA_DIR: data, LEADSCREEN_PHONES_AT: 'table.test' }
  await attach(command, { cwd: folder, ...user, env }, async (gm) => {
    await gm.getByRole('button', { name: 'Open the sample campaign' }).click()
    await gm.getByRole('button', { name: 'Start fight' }).click()
    await gm.getByText('Acts now').waitFor()
    const acting = gm.getByRole('region', { name: 'In focus' }).getByRole('heading', { level: 1 })
    const first = await acting.innerText()
    await gm.keyboard.press('n')
    await expect(acting).not.toHaveText(first, { useInnerText: true })
    const bar = gm.getByLabel('Command', { exact: true })
    await bar.fill('add ogre')
    await bar.press('Enter')
    await expect(gm.getByRole('region', { name: 'Turn order' })).toContainText('59/59')

    // The importer is a thread with a file of its own, which a package could leave out.
    await gm.getByRole('button', { name: 'Import', exact: true }).click()
    await gm.getByLabel('Text to import').fill('name,ac,hp,cr\nNewt,12,3,0')
    await gm.getByRole('button', { name: 'Read the text' }).click()
    await expect(gm.getByRole('button', { name: 'Import 1 creature' })).toBeVisible({ timeout: 20_000 })
    await expectPhonesPage(gm)
  })
}

/** So too the phones' page. The server is on loopback, under a name that only it knows. */
async function expectPhonesPage(gm: Page): Promise<void> {
  const status = await gm.evaluate(async () => {
    const { leadscreen } = window as unknown as { leadscreen: GmBridge }
    await leadscreen.ask('phones.turn', { on: true })
    return leadscreen.ask('phones.status', {})
  })
  const { host, port } = new URL((status.ok && status.value.url) || stop('Phones did not turn on.'))
  const [response] = await once(get({ host: '127.0.0.1', port, headers: { host }, agent: false }), 'response')
  expect(response.resume().statusCode, 'the phones’ page').toBe(200)
}

/** Electron keeps its fuses as a row of digits after this mark, a version and a count. */
function expectFuses(program: string): void {
  const mark = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX'
  const bytes = readFileSync(program)
  const start = bytes.indexOf(mark) + mark.length + 2
  const [runAsNode, , nodeOptions, inspect, integrity, onlyAsar, , fileExtras] = bytes.toString(
    'latin1',
    start,
    start + 8,
  )
  expect([runAsNode, nodeOptions, inspect, fileExtras, integrity, onlyAsar].join('')).toBe('000011')
}

async function checkPackage(folder: string): Promise<void> {
  const dist = join(folder, 'dist')
  packageApp(getElectron(), ['--dir', `-c.directories.output=${dist}`])
  const unpacked = join(
    dist,
    readdirSync(dist).find((name) => /-unpacked$|^mac/.test(name))!,
  )
  const mac = process.platform === 'darwin'
  const program = join(
    unpacked,
    mac ? 'Leadscreen.app/Contents/MacOS/Leadscreen' : `leadscreen${WINDOWS ? '.exe' : ''}`,
  )
  expectFuses(mac ? join(program, '../../Frameworks/Electron Framework.framework/Electron Framework') : program)
  await playSample([program], folder, asOrdinaryUser(folder))
}

async function checkDeb(folder: string): Promise<void> {
  if (!canInstall()) stop('Checking the deb needs root, on Debian or Ubuntu.')
  if (spawnSync('dpkg', ['--status', 'leadscreen']).status === 0)
    stop('Leadscreen is installed on this machine, and the check would remove it.')
  const dist = join(folder, 'dist')
  packageApp(getElectron(), ['--linux', 'deb', `-c.directories.output=${dist}`])
  const deb = readdirSync(dist).find((name) => name.endsWith('.deb'))!
  const installed = ['/usr/bin/leadscreen', '/opt/Leadscreen', '/usr/share/applications/leadscreen.desktop']
  const apt = (...args: string[]) =>
    attempt(['apt-get', '-qq', '-y', ...args], { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
  try {
    expect(apt('install', '--no-install-recommends', join(dist, deb)), 'the deb installs').toBe(true)
    expect(installed.filter(existsSync)).toEqual(installed)
    await playSample(['/usr/bin/leadscreen'], folder, asOrdinaryUser(folder))
  } finally {
    apt('purge', 'leadscreen')
  }
  expect(installed.filter(existsSync), 'left after removal').toEqual([])
}

async function checkGlobal(folder: string, source: string[]): Promise<void> {
  const prefix = join(folder, 'global')
  run([...npm, 'install', '--global', '--prefix', prefix, '--no-audit', '--no-fund', ...source], folder)
  // Windows' shim needs a shell.
  const leadscreen = WINDOWS
    ? [process.execPath, join(prefix, 'node_modules', 'leadscreen', 'bin', 'leadscreen.js')]
    : [join(prefix, 'bin', 'leadscreen')]
  function cli(verb: string, text: string): unknown {
    writeFileSync(join(folder, 'a file.txt'), text)
    const [program = '', ...args] = [...leadscreen, verb, 'a file.txt']
    return JSON.parse(execFileSync(program, args, { cwd: folder, encoding: 'utf8' }))
  }
  expect(cli('play', 'add ogre\ndmg 9 @ogre\nshow @ogre')).toMatchObject({ hp: 50 })
  expect(cli('import', 'name,ac,hp,cr\nNewt,12,3,0')).toMatchObject([{ name: 'Newt', ac: 12 }])
  await playSample(leadscreen, folder)
}

const CHECKS: Record<string, (folder: string) => Promise<void>> = {
  package: checkPackage,
  deb: checkDeb,
  async tarball(folder) {
    const packed = join(folder, 'packed')
    mkdirSync(packed)
    run([...npm, 'pack', '--loglevel', 'warn', '--pack-destination', packed])
    await checkGlobal(folder, [join(packed, readdirSync(packed)[0]!)])
  },
  // This installs what is committed.
  git: (folder) => checkGlobal(folder, ['--install-links', `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`]),
}

const asked = process.argv.slice(2)
const possible = Object.keys(CHECKS).filter((name) => name !== 'deb' || canInstall())
for (const name of asked.length > 0 ? asked : possible) {
  const check = CHECKS[name] ?? stop(`There is no check "${name}". They are ${Object.keys(CHECKS).join(', ')}.`)
  const folder = newFolder()
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  say(`Checking the ${name} install…`)
  await check(folder)
  console.log(`${name}: the sample fight runs`)
}
