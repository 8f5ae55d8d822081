import { shell } from 'electron'
import { refuse } from '../../shared/refusal'
import { errorLogIn, writeLog } from '../service/error-log'

/** Opens the data folder or the error log in the OS's own program for it. */
export async function reveal(folder: string, what: 'data' | 'errorLog'): Promise<void> {
  const path = what === 'data' ? folder : errorLogIn(folder)
  // There is no log until the first error.
  if (what === 'errorLog') writeLog(path, '')
  const failure = await shell.openPath(path)
  if (failure) refuse(`${path} could not be opened: ${failure}`)
}
