<script lang="ts">
  import Progress from '../../ui/Progress.svelte'
  import { ask, listen } from '../kit'

  let share = $state<number | null>(null)
  $effect(() => listen('skipping', (done) => (share = done)))
</script>

{#if share !== null}<Progress doing="Time passes…" {share} stop={() => ask('play.stop', {})} />{/if}
