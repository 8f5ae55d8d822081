// How things look, in the GM's window and the players' alike.

export type Tone = 'plain' | 'good' | 'warn' | 'bad' | 'radiation'

export type IconName =
  | 'radiation'
  | 'mutation'
  | 'injury'
  | 'drink'
  | 'plasmid'
  | 'star'
  | 'scales'
  | 'beast'
  | 'shield'
  | 'skull'
  | 'focus'
  | 'clock'
  | 'gauge'
  | 'tag'
  | 'scroll'
  | 'coins'

export type Standing = 'up' | 'dying' | 'stable' | 'defeated' | 'dead'
