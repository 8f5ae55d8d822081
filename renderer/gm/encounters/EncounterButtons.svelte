<!-- The encounters that have not been played yet, each a click from its fight. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte'
  import { go, view, watch } from '../kit'
  import { startEncounter } from './building.svelte'

  const MOST = 6
  const list = watch('encounters.list', () => (void view.revision, {}))
  const ready = $derived((list.value ?? []).filter(({ played, monsters }) => !played && monsters))
</script>

{#if ready.length > 0}
  <div class="stack tight" role="group" aria-label="Prepared encounters">
    <h3 aria-level="2">Prepared encounters</h3>
    {#each ready.slice(0, MOST) as { id, name, monsters, difficulty } (id)}
      <div class="row">
        <button class="small" aria-label="Start {name}" onclick={() => startEncounter(id, 'fight')}>
          <Icon name="swords" size={13} />Start
        </button>
        <button class="link truncate" onclick={() => go('encounters', id)}>{name}</button>
        <span class="grow truncate muted small">{monsters}</span>
        {#if difficulty}<span class="chip" data-tone={difficulty.tone}>{difficulty.label}</span>{/if}
      </div>
    {/each}
    {#if ready.length > MOST}<div>
        <button class="link small muted" onclick={() => go('encounters')}>And {ready.length - MOST} more</button>
      </div>{/if}
  </div>
{/if}
