import type { Derived } from '../../../shared/views/panel'

type Source = { source: string; ref?: string }

/** A number that keeps the terms that it was worked out from. */
export class Sum {
  value: number
  private readonly terms: Derived['terms']

  constructor(label: string, base: number) {
    this.value = base
    this.terms = [{ label, op: 'base', value: base }]
  }

  static from({ value, terms }: Derived): Sum {
    return Object.assign(new Sum('', 0), { value, terms: [...terms] })
  }

  add(by: number, { source, ref }: Source): this {
    if (by === 0) return this
    this.value += by
    this.terms.push({ label: source, op: 'add', value: by, ref })
    return this
  }

  halve({ source, ref }: Source): this {
    this.value = Math.floor(this.value / 2)
    this.terms.push({ label: source, op: 'half', value: 2, ref })
    return this
  }

  set(value: number, { source, ref }: Source): this {
    if (value === this.value) return this
    this.value = value
    this.terms.push({ label: source, op: 'set', value, ref })
    return this
  }

  atLeast(least: number): this {
    return this.set(Math.max(least, this.value), { source: `never below ${least}` })
  }

  get derived(): Derived {
    return { value: this.value, terms: this.terms }
  }
}
