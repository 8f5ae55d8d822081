// Whom creatures make room for, as they are set down or dragged together.

interface Someone {
  hidden: boolean
  fogged?: true
}

/**
 * If those whom players see made room for a hidden creature, the gap would give it away. Where sight lifts the fog, one
 * under it is seen as soon as they are beside it.
 */
export function makesRoomFor(moving: readonly Someone[], hasSight: boolean): (other: Someone) => boolean {
  const areSeen = moving.some(({ hidden }) => !hidden)
  return ({ hidden, fogged }) => !areSeen || !(hidden || (fogged && !hasSight))
}
