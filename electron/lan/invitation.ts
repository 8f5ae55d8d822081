import { encode } from 'uqr'
import type { Invitation } from '../../shared/views/invitation'

export const urlOf = ({ address, code }: Pick<Invitation, 'address' | 'code'>): string => `http://${address}/#${code}`

export function invitationTo(address: string, code: string): Invitation {
  // The standard asks for four light squares all round.
  const { size, data } = encode(urlOf({ address, code }), { ecc: 'M', border: 4 })
  const squares = data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : [])))
  return { address, code, qr: { size, path: squares.join('') } }
}
