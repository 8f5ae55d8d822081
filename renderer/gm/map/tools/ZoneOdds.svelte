<script lang="ts">
  import type { Id } from '../../../../shared/basics'
  import type { ZoneView } from '../../../../shared/views/gm'
  import { nameOf, watch } from '../../kit'

  let { zone, creatures }: { zone: ZoneView; creatures: Id[] } = $props()

  const MOST = 6
  // As text, so that it is asked again only when they are others, and not at every square.
  const who = $derived(creatures.slice(0, MOST).join())
  const id = $derived(zone.id)
  const odds = watch('map.odds', () => ({ zone: id, creatures: who.split(',') }))
</script>

<div class="small">
  <p>
    Into <b>{zone.name}</b>
    {#if zone.hazard}<span class="toned" data-tone="radiation">· {zone.hazard}</span>{/if}
  </p>
  {#each odds.value ?? [] as { creature, lines } (creature)}
    {#if lines.length}<p>{nameOf(creature)} <span class="muted">{lines.join(' · ')}</span></p>{/if}
  {/each}
</div>

<style>
  div {
    padding-top: 3px;
    border-top: 1px solid var(--line);
  }
</style>
