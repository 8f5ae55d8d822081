import { test as base, expect, type Page } from '@playwright/test'
import axe from 'axe-core'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { errorLogIn } from '../electron/service/error-log'
import { launch, type Leadscreen } from './launch'

export { expect }

/** `app` is the running app on a data folder of its own. An exception in a window or in the main process fails the test. */
export const test = base.extend<{ app: Leadscreen; expectsErrors: boolean }>({
  expectsErrors: [false, { option: true }],
  async app({ expectsErrors }, use, info) {
    const app = await launch()
    await use(app)
    if (info.status !== info.expectedStatus)
      await app.gm.screenshot({ path: info.outputPath('gm.png'), timeout: 3000 }).catch(() => {})
    await app.close()
    const log = errorLogIn(app.folder)
    const logged = existsSync(log) ? readFileSync(log, 'utf8') : ''
    rmSync(app.folder, { recursive: true, force: true, maxRetries: 5 })
    if (!expectsErrors) expect([...app.errors, logged].join('\n').trim(), 'errors in the app').toBe('')
  },
})

/** Fails on anything that axe finds. `only` is the one rule to check. */
export async function expectAccessible(page: Page, only?: string): Promise<void> {
  // Colours are measured as they end up, not in mid-fade.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((one) => one.playState !== 'running' || one.effect?.getTiming().iterations === Infinity),
  )
  // Loading it takes as long as running it, so a page keeps it.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source}; null`)
  const { violations } = await page.evaluate(
    (runOnly) => (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ['violations'], runOnly }),
    only ? [only] : undefined,
  )
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`)),
  ).toEqual([])
}

export async function expectAccessibleInBothThemes(app: Leadscreen) {
  for (const theme of ['light', 'dark'] as const) {
    await app.ask('settings.set', { theme })
    await expect(app.gm.locator('html')).toHaveCSS('color-scheme', theme)
    // Nothing but colours differs in the second.
    await expectAccessible(app.gm, theme === 'dark' ? 'color-contrast' : undefined)
  }
}
