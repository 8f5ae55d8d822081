import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { inspect } from 'node:util'

const LARGEST = 1_000_000

export const errorLogIn = (folder: string): string => join(folder, 'logs', 'errors.txt')

export const sentenceFor = (error: unknown): string =>
  `That did not work: ${error instanceof Error ? error.message : String(error)}. The details are in Help ▸ Open Error Log.`

/** Never throws: the error being logged may be the disk's. */
export function writeLog(file: string, text: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true })
    const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0
    if (size > LARGEST) renameSync(file, file.replace(/\.txt$/, '.old.txt'))
    appendFileSync(file, text)
  } catch {
    // Standard error has it too.
  }
}

export const errorLogger =
  (file: string) =>
  (doing: string, error: unknown): void => {
    const entry = `${new Date().toISOString()} ${doing}\n${inspect(error)}\n\n`
    console.error(entry)
    writeLog(file, entry)
  }
