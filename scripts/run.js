// Every npm script starts here, and sets up only what it needs.
import { relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { caseClashes } from './lint/case.js'
import { importCircles } from './lint/circles.js'
import { packageApp } from './package.js'
import { buildApp, buildMain, convertSrd } from './setup/build.js'
import { ELECTRON_FLAGS, getElectron } from './setup/electron.js'
import { installPackages } from './setup/packages.js'
import { installBrowser, installKeyboard, onDisplay } from './setup/system.js'
import { inRoot, ROOT, run, stop, tool } from './setup/tools.js'
import { testEverything } from './test.js'

const [task = ''] = process.argv.splice(2, 1)
const args = process.argv.slice(2)

/** Builds the app, and tells the programs that launch it where Electron is. */
function prepareApp() {
  process.env.LEADSCREEN_ELECTRON = getElectron()
  buildApp()
  return process.env.LEADSCREEN_ELECTRON
}

/** @param {string[]} command */
function runWithApp(command) {
  prepareApp()
  run(onDisplay(command))
}

/** @param {string[]} command */
function runWithPhones(command) {
  installBrowser()
  runWithApp(command)
}

const tsx = () => [...tool('tsx'), '--import', new URL('setup/raw-imports.js', import.meta.url).href]

const checks = {
  lint() {
    const clashes = caseClashes(ROOT).map((pair) => pair.join(' and '))
    if (clashes.length) stop(`Windows and macOS cannot tell these apart. Rename one of each:\n${clashes.join('\n')}`)
    const circles = importCircles(['electron', 'renderer', 'shared'].map((folder) => inRoot(folder)))
    const lines = circles.map((circle) => circle.map((file) => relative(ROOT, file)).join(' → '))
    if (lines.length) stop(`These import each other. Move what they share to a file of its own:\n${lines.join('\n')}`)
    run([...tool('eslint'), '--cache', '--max-warnings', '0', ...args])
    run([...tool('knip'), '--no-progress'])
  },
  types() {
    convertSrd()
    // svelte-check covers the renderer's TypeScript too.
    run(tool('typescript', 'tsc'))
    run([...tool('svelte-check'), '--workspace', 'renderer', '--fail-on-warnings'])
  },
  unit() {
    convertSrd()
    run([...tool('vitest'), 'run', ...args])
  },
  e2e() {
    installKeyboard()
    runWithPhones([...tool('@playwright/test', 'playwright'), 'test', ...args])
  },
}

/** @type {Record<string, () => unknown>} */
const tasks = {
  ...checks,
  test() {
    if (args.length) stop('npm test runs everything. For a part, use npm run unit -- FILE or npm run e2e -- FILE.')
    prepareApp()
    return testEverything()
  },
  build: buildApp,
  start: () => run(onDisplay([prepareApp(), ...ELECTRON_FLAGS, ROOT, ...args])),
  cli() {
    buildMain()
    // npm moves to the checkout, but the file was named from where the user stood.
    process.chdir(process.env.INIT_CWD ?? '.')
    return import(pathToFileURL(inRoot('out', 'main', 'cli.js')).href)
  },
  bench: () => runWithPhones([...tsx(), 'bench/run.ts', ...args]),
  pictures: () => runWithPhones([...tool('tsx'), 'scripts/pictures.ts', ...args]),
  soak() {
    const command = [...tsx(), 'scripts/soak.ts', ...args]
    const storeAlone = args[0] === '--store' && args.length === 2
    if (!storeAlone) return runWithApp(command)
    convertSrd()
    run(command)
  },
  package: () => packageApp(prepareApp(), args),
  'check-installs': () => runWithApp([...tsx(), 'scripts/check-installs.ts', ...args]),
  'check-windows': () => run([...tool('tsx'), 'scripts/check-windows.ts', ...args]),
  drive: () => runWithApp([...tsx(), ...args]),
}

const chosen = tasks[task] ?? stop(`There is no task "${task}". The tasks are ${Object.keys(tasks).join(', ')}.`)
installPackages()
await chosen()
