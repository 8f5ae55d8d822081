<!-- The scheduled events that a stretch of time would run into. -->
<script lang="ts">
  import { durationText } from '../../../shared/words'
  import { view } from '../kit'

  const FEW = 3
  /** `stopped` names what an event would stop, by how long from now it comes. */
  let { seconds = 0, stopped }: { seconds: number | undefined; stopped: (after: number) => string } = $props()

  const ahead = $derived(view.schedule.events.filter(({ at }) => at - view.clock <= seconds))
</script>

{#if ahead[0]}
  {const first = $derived(ahead[0].at - view.clock)}
  <div class="notice" role="status">
    <p>{first < seconds ? `${stopped(first)} will stop on the way:` : 'As it ends:'}</p>
    {#each ahead.slice(0, FEW) as { id, name, at, every } (id)}
      <p><b>{name}</b>, in {durationText(at - view.clock)}{every ? `, and then every ${durationText(every)}` : ''}</p>
    {/each}
    {#if ahead.length > FEW}<p>and {ahead.length - FEW} more</p>{/if}
  </div>
{/if}
