import { contextBridge, ipcRenderer } from 'electron'
import type { GmBridge } from '../../../shared/requests'
import type { PictureJob } from '../../../shared/requests/display'
import { isInstant, type InstantAnswer } from '../../../shared/requests/instant'

// Every screen may listen for the same news.
ipcRenderer.setMaxListeners(0)

function askNow(...request: unknown[]) {
  const { result, later, views }: InstantAnswer<never> = ipcRenderer.sendSync('askNow', ...request)
  for (const view of views) ipcRenderer.emit('news:view', null, view)
  return later ? ipcRenderer.invoke('answerLater', later).finally(takeViews) : result
}

const takeViews = (): void => void askNow()

// Updates come only in answers, so none can overtake another.
ipcRenderer.on('viewChanged', takeViews)

// A port cannot cross the bridge.
ipcRenderer.on('pictureJob', ({ ports }, job: PictureJob) => window.postMessage(job, '/', ports))

const bridge: GmBridge = {
  ask: async (name, input) => (isInstant(name) ? askNow(name, input) : ipcRenderer.invoke('ask', name, input)),
  listen(name, listener) {
    const hear = (_event: unknown, news: Parameters<typeof listener>[0]) => listener(news)
    ipcRenderer.on(`news:${name}`, hear)
    return () => void ipcRenderer.off(`news:${name}`, hear)
  },
}

contextBridge.exposeInMainWorld('leadscreen', bridge)
