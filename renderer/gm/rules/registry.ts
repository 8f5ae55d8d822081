// Rule systems that have a part of their own in the stat block editor, by id. Each edits its entry of `block.systems`.
import type { Component } from 'svelte'
import type { StatBlock } from '../../../shared/statblock'
import BigBeasties from './big-beasties/BlockPart.svelte'
import Mutations from './mutations/BlockPart.svelte'

type BlockPart = Component<{ block: StatBlock; saved: never[] | undefined }, object, 'saved'>

export const BLOCK_PARTS = new Map<string, BlockPart>([
  ['big-beasties', BigBeasties],
  ['mutations', Mutations],
])
