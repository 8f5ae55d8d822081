import { expect, test } from 'vitest'
import { boxInView } from '../../map/camera'
import { cameraFor } from './framing'

const VIEW = { width: 1920, height: 930 }
const KNOWN = { x: 2, y: 3, width: 90, height: 60 }

test.each([null, 20.9, 47.9])('following the turn keeps whoever acts in sight: %s inches across', (squaresAcross) => {
  for (let x = 2; x <= 90; x++)
    for (let y = 3; y <= 61; y++) {
      const camera = cameraFor({ steering: 'turn', squaresAcross }, VIEW, KNOWN, { x, y, width: 2, height: 2 })
      const seen = boxInView(camera, VIEW)
      const room = Math.min(x - seen.x, y - seen.y, seen.x + seen.width - x - 2, seen.y + seen.height - y - 2)
      if (room < -1e-9) expect.fail(`${x}, ${y} is out of sight`)
    }
})

test('a square is an inch however the view is steered', () => {
  for (const steering of ['turn', 'revealed', { x: 0, y: 0, width: 5, height: 5 }])
    expect(cameraFor({ steering, squaresAcross: 48 }, VIEW, KNOWN).scale).toBe(40)
})
