// How the players' window shows the map. It belongs to this computer, so undo leaves it.
import { z } from 'zod'
import { refuse } from '../../shared/refusal'
import { mapBox, tvChoices, type TvChoices, type TvStatus } from '../../shared/requests/display'
import type { Framing, Steering } from '../../shared/views/player'
import type { Data } from '../store'

const schema = tvChoices.extend({
  follows: z.enum(['turn', 'revealed']),
  /** It holds for that map alone: the same squares of another may be all fog. */
  steered: z.object({ map: z.string(), box: mapBox }).nullable(),
})

export class TvSettings {
  private readonly settings

  constructor(data: Data) {
    this.settings = data.settingsFor<z.infer<typeof schema>>('tv', schema, {
      hold: false,
      sound: false,
      oneInch: false,
      diagonal: 43,
      follows: 'turn',
      steered: null,
    })
  }

  get hold(): boolean {
    return this.settings.value.hold
  }

  set(change: Partial<TvChoices>): void {
    this.settings.update(change)
  }

  /** `map` is the one that players see, here and below. */
  steer(map: string | undefined, to: Steering): void {
    if (typeof to === 'string') return this.settings.update({ follows: to, steered: null })
    if (this.hold) refuse('The players’ window is on hold.')
    this.settings.update({ steered: { map: map ?? refuse('The players’ window is not showing the map.'), box: to } })
  }

  choices(map: string | undefined): TvStatus {
    const { hold, sound, oneInch, diagonal } = this.settings.value
    return { hold, sound, oneInch, diagonal, steering: this.steeringOn(map), showsMap: map !== undefined }
  }

  /** `shareOfDiagonal` is the window's width, over its display's diagonal. */
  framing(map: string | undefined, shareOfDiagonal: number): Framing {
    const { sound, oneInch, diagonal } = this.settings.value
    return { steering: this.steeringOn(map), squaresAcross: oneInch ? diagonal * shareOfDiagonal : null, sound }
  }

  private steeringOn(map: string | undefined): Steering {
    const { steered, follows } = this.settings.value
    return steered && steered.map === map ? steered.box : follows
  }
}
