import type { FromDevice } from '../../shared/phone/wire'
import type { Result } from '../../shared/requests'
import { LIMITS } from './limits'
import { newSecret } from './secrets'

/** More than a device may send in the half minute for which it repeats a request. */
const REMEMBERED = 400

type Answer = Promise<Result<unknown>>

const refusal = async (error: string): Answer => ({ ok: false, error })

/** One device in one seat, over any number of connections. It sees that no request is done twice. */
export class Sitting {
  readonly id = newSecret()
  /** For pictures. A browser's tabs share their cookies, so they must share this too. */
  readonly pass = newSecret()
  private readonly answers = new Map<string, Answer>()
  private unanswered = 0

  constructor(private readonly dispatch: (name: string, input: unknown) => Answer) {}

  answer({ id, sitting, name, input }: Extract<FromDevice, { type: 'ask' }>): Answer {
    if (sitting !== this.id) return refusal('The connection was cut. Check whether that arrived before you try again.')
    const known = this.answers.get(id)
    if (known) return known
    if (this.unanswered >= LIMITS.unanswered) return refusal('The table is busy. Try again in a moment.')
    this.unanswered++
    const answer = this.dispatch(name, input).finally(() => this.unanswered--)
    this.answers.set(id, answer)
    if (this.answers.size > REMEMBERED) this.answers.delete(this.answers.keys().next().value!)
    return answer
  }
}
