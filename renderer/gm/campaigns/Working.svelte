<script lang="ts">
  import Progress from '../../ui/Progress.svelte'
  import { listen } from '../kit'
  import { work } from './jobs.svelte'

  let share = $derived.by((): number | undefined => void work.doing)
  $effect(() => listen('transfer', (done) => (share = done)))
</script>

{#if work.doing}<Progress doing={work.doing} {share} />{/if}
