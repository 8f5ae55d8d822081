<script lang="ts">
  import type { Space } from '../../../shared/map/grid'
  import { isOut } from '../../../shared/views/gm'
  import type { PlayerCreature } from '../../../shared/views/player'
  import { iconOf } from '../../map/figures'
  import Token from '../../map/Token.svelte'
  import { shareOf } from '../health'

  interface Props {
    creature: PlayerCreature
    space: Space
    acting: boolean
    label?: string
  }
  let { creature, space, acting, label }: Props = $props()
</script>

<Token
  role="img"
  aria-label={label ?? creature.name}
  x={space.at[0]}
  y={space.at[1]}
  size={space.side}
  name={creature.name}
  side={creature.side}
  portrait={creature.portrait}
  icon={iconOf(creature)}
  health={shareOf(creature.health)}
  marks={creature.marks}
  out={isOut(creature)}
  {acting}
/>
