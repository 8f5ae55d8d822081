import nodeModule from 'node:module'
import { join } from 'node:path'
import { DATA_FOLDER } from './shell/paths'

// Electron's Node has it. The types are those of the CLI's Node 20.
const { enableCompileCache } = nodeModule as unknown as { enableCompileCache(folder: string): void }

// Before anything else is read, so that a launch compiles none of it again.
enableCompileCache(join(DATA_FOLDER, 'browser', 'Main Code Cache'))
await import('./shell/start')
