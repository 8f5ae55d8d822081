// Keeps the server on the right address, as networks come and go.
import type { Network, PhonesStatus } from '../../shared/requests/devices'
import { causeOf, codeOf } from '../store/files'
import { pickNetwork } from './networks'
import type { Server } from './server'
import type { PhoneSettings } from './settings'

const UNREACHED_MS = 45_000

export class Listener {
  server: Server | undefined
  networks: Network[] = []
  trouble: PhonesStatus['trouble'] = null
  private since = 0
  private turn = Promise.resolve()

  constructor(
    private readonly settings: PhoneSettings,
    private readonly findNetworks: () => Network[],
    private readonly listen: (address: string, port: number) => Promise<Server>,
  ) {}

  get unreached(): boolean {
    return this.server?.reached === false && Date.now() - this.since > UNREACHED_MS
  }

  /** The address and port that it listens at, or last did. */
  get origin(): string {
    const { address, port } = this.settings.value
    return `${address}:${port}`
  }

  /** Starts, moves or stops the server, to agree with the settings and the networks as they are now. */
  follow(): Promise<void> {
    const following = this.turn.then(() => this.followNow())
    this.turn = following.catch(() => {})
    return following
  }

  private async followNow(): Promise<void> {
    const { onAt, network: chosen, address: last, port } = this.settings.value
    this.networks = onAt === null ? [] : this.findNetworks()
    const address = pickNetwork(this.networks, chosen, last)?.address
    if (this.server && this.server.address === address && this.server.port === port) return
    const old = this.server
    this.server = undefined
    await old?.close()
    if (!address) return void (this.trouble = { text: this.whyNoNetwork(), port: false })
    try {
      this.server = await this.listen(address, port)
    } catch (error) {
      // Windows gives the second for a port that it has set aside.
      const taken = ['EADDRINUSE', 'EACCES'].includes(codeOf(error))
      const text = taken
        ? `Another program is using port ${port}. Close it, or use another port, at which every phone must join again.`
        : `Leadscreen cannot listen at ${address}: ${causeOf(error)}.`
      return void (this.trouble = { text, port: taken })
    }
    this.trouble = null
    this.since = Date.now()
    await this.settings.save({ address, port: this.server.port })
  }

  private whyNoNetwork(): string {
    const { network } = this.settings.value
    const lack = network ? `${network} is not connected.` : 'This computer is not on a home network or a hotspot.'
    return `${lack} Join the players’ Wi-Fi${this.networks.length > 0 ? ', or choose a network below' : ''}.`
  }
}
