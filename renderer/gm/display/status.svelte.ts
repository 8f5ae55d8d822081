import type { TvStatus, WindowStatus } from '../../../shared/requests/display'
import { ask, listen } from '../kit'

class PlayerWindow {
  status = $state.raw<WindowStatus & TvStatus>({
    open: false,
    blackout: false,
    fullScreen: false,
    display: null,
    displays: [],
    hold: false,
    sound: false,
    oneInch: false,
    diagonal: 0,
    steering: 'turn',
    showsMap: false,
  })
}
export const playerWindow = new PlayerWindow()

listen('display.status', (status) => (playerWindow.status = status))
void ask('display.status', {}).then((status) => status && (playerWindow.status = status))
