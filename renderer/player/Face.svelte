<!-- A portrait, as large as the square that it is put in. -->
<script lang="ts">
  import { isOut } from '../../shared/views/gm'
  import type { PlayerCreature } from '../../shared/views/player'

  let { creature }: { creature: PlayerCreature } = $props()
</script>

<img class={[creature.side, { out: isOut(creature) }]} src="/images/{creature.portrait}" alt="" />

<style>
  img {
    display: block;
    height: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
    object-fit: cover;
  }
  /* Shape tells the sides apart. */
  .foe {
    border-radius: 12%;
  }
  .out {
    filter: grayscale(1);
  }
</style>
