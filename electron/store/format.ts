import { UPGRADES } from './upgrades'
import type { Upgrade } from './upgrades/upgrade'

export class Format {
  constructor(private readonly upgrades = UPGRADES) {}

  get version(): number {
    return this.upgrades.length + 1
  }

  upgrade<Value>(part: keyof Upgrade, value: Value, from: number): Value {
    const topics = this.upgrades.slice(from - 1).flatMap((topics) => topics.filter((topic) => topic[part]))
    if (topics.length === 0) return value
    return topics.reduce((old, topic) => (topic[part]!(old) as Value | undefined) ?? old, structuredClone(value))
  }
}

export const NEWER = 'was saved by a newer version of Leadscreen'
