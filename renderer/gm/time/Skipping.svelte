<script lang="ts">
  import Progress from '../../ui/Progress.svelte'
  import { ask, keyOf, listen, perform, useActions } from '../kit'

  let share = $state<number | null>(null)
  $effect(() => listen('skipping', (done) => (share = done)))

  useActions(() => [
    {
      id: 'stopSkip',
      label: 'Stop a long skip',
      group: 'Time',
      keys: ['Ctrl+.'],
      enabled: () => share !== null,
      run: () => ask('play.stop', {}),
    },
  ])
</script>

{#if share !== null}
  <Progress doing="Time passes…" {share}>
    <button class="small" onclick={() => perform('stopSkip')}>
      Stop {#if keyOf('stopSkip')}<kbd aria-hidden="true">{keyOf('stopSkip')}</kbd>{/if}
    </button>
  </Progress>
{/if}
