import { app, dialog, Menu } from 'electron'
import { join } from 'node:path'
import { errorLogger, errorLogIn } from '../service/error-log'
import { DATA_FOLDER } from './paths'
import { registerScheme } from './protocol'
import { runApp } from './run-app'
import { lockDown } from './security'

const logError = errorLogger(errorLogIn(DATA_FOLDER))

// Electron's own answer is a modal box in mid-fight.
process.on('uncaughtException', (error) => logError('In the main process', error))
process.on('unhandledRejection', (error) => logError('In the main process', error))

// The lock lives in Chromium's profile, so there is one instance for each data folder.
app.setPath('userData', join(DATA_FOLDER, 'browser'))

if (app.requestSingleInstanceLock()) {
  registerScheme()
  lockDown()
  Menu.setApplicationMenu(null)
  app
    .whenReady()
    .then(() => runApp(DATA_FOLDER, logError))
    .catch((error) => {
      logError('Starting', error)
      dialog.showErrorBox('Leadscreen could not start', `${error}\n\nThe details are in ${errorLogIn(DATA_FOLDER)}.`)
      app.exit(1)
    })
} else {
  console.error(`Leadscreen is already open on ${DATA_FOLDER}.`)
  app.exit()
}
