// Which of this computer's addresses the phones in the room are likely to reach.
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os'
import type { Network } from '../../shared/requests/devices'

type Interfaces = Record<string, Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac'>[] | undefined>

const VIRTUAL_NAME =
  /vpn|virtual|vmware|vethernet|wsl|hyper-v|tailscale|zerotier|hamachi|wireguard|nordlynx|bluetooth|^(docker|br-|veth|virbr|vmnet|vmenet|vboxnet|vnic|lx[cd]br|u?tun|tap|wg|zt|ppp|ipsec)/i
/** Windows may call these plain "Ethernet 2": a tunnel, then VirtualBox, VMware and Hyper-V. */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|0a:00:27|00:50:56:c0|00:15:5d)/i
/** On a Mac laptop, en0 is the Wi-Fi. */
const WIRELESS_NAME = /wi-?fi|wlan|wireless|^wl|^en0$/i
const PRIVATE_ADDRESS = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/
/** What an adapter gives itself when no network answers. */
const SELF_ASSIGNED = /^169\.254\./

/** Best first. Only IPv4, which fits in a small code and can be typed. */
export function rankNetworks(interfaces: Interfaces): Network[] {
  const networks = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !SELF_ASSIGNED.test(address))
      .map(({ address, mac }) => {
        const virtual = VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac)
        return { name, address, likely: !virtual && PRIVATE_ADDRESS.test(address) }
      }),
  )
  const score = ({ name, likely }: Network) => 2 * Number(likely) + Number(WIRELESS_NAME.test(name))
  return networks.sort((a, b) => score(b) - score(a))
}

export const findNetworks = (): Network[] => rankNetworks(networkInterfaces())

/**
 * The GM's choice, or else a likely one, staying with the last address while it lasts. When the Wi-Fi drops there is
 * none, so the server never moves to a VPN or a public address by itself.
 */
export function pickNetwork(networks: Network[], chosen: string | null, last: string | null): Network | undefined {
  const allowed = networks.filter(({ name, likely }) => (chosen === null ? likely : name === chosen))
  return allowed.find(({ address }) => address === last) ?? allowed[0]
}
