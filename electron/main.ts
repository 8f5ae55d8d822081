import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { DATA_FOLDER } from './shell/paths'

// Before anything else is read, so that a launch compiles none of it again.
enableCompileCache(join(DATA_FOLDER, 'browser', 'Main Code Cache'))
await import('./shell/start')
