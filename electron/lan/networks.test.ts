import { expect, test } from 'vitest'
import { pickNetwork, rankNetworks } from './networks'

const at = (address: string, more = {}) => [
  { address, family: 'IPv4', internal: false, mac: 'a4:5e:60:01:02:03', ...more },
]
const NO_MAC = { mac: '00:00:00:00:00:00' }

const WINDOWS = {
  'vEthernet (WSL)': at('172.20.0.1'),
  'Ethernet 2': at('192.168.56.1', { mac: '0a:00:27:00:00:0c' }),
  NordLynx: at('10.5.0.2', NO_MAC),
  Ethernet: at('169.254.3.4'),
  'Wi-Fi': [...at('fe80::1', { family: 'IPv6' }), ...at('192.168.1.20')],
  'Loopback Pseudo-Interface 1': at('127.0.0.1', { internal: true }),
}

test.each([
  ['Windows', WINDOWS, ['192.168.1.20']],
  [
    'macOS',
    { utun3: at('10.8.0.6', NO_MAC), en5: at('10.0.0.7'), en0: at('172.20.10.2') },
    ['172.20.10.2', '10.0.0.7'],
  ],
  ['Linux', { docker0: at('172.17.0.1'), virbr0: at('192.168.122.1'), wlp3s0: at('10.0.0.9') }, ['10.0.0.9']],
  ['a public address', { eth0: at('203.0.113.5'), eth1: at('172.32.0.1') }, []],
])('the room’s network comes first: %s', (_name, interfaces, likely) => {
  const ranked = rankNetworks(interfaces)
  expect(ranked.slice(0, likely.length).map(({ address }) => address)).toEqual(likely)
  expect(ranked.filter((one) => one.likely)).toHaveLength(likely.length)
})

test('loopback, IPv6 and self-assigned addresses are not offered', () => {
  expect(rankNetworks(WINDOWS).map(({ name }) => name)).toEqual(['Wi-Fi', 'vEthernet (WSL)', 'Ethernet 2', 'NordLynx'])
})

test('when the Wi-Fi drops, only the GM’s choice moves the server to a VPN', () => {
  const networks = rankNetworks({ ...WINDOWS, 'Wi-Fi': undefined })
  expect(pickNetwork(networks, null, '192.168.1.20')).toBeUndefined()
  expect(pickNetwork(networks, 'Wi-Fi', '192.168.1.20')).toBeUndefined()
  expect(pickNetwork(networks, 'NordLynx', '192.168.1.20')?.address).toBe('10.5.0.2')
})

test('the last address is kept to when a better network appears', () => {
  const networks = rankNetworks({ en5: at('10.0.0.7'), en0: at('10.0.0.8') })
  expect(pickNetwork(networks, null, '10.0.0.7')?.name).toBe('en5')
})
