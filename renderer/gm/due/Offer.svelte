<script lang="ts">
  import { untrack } from 'svelte'
  import type { OfferView } from '../../../shared/views/gm'
  import Icon from '../../ui/Icon.svelte'
  import { run } from '../kit'
  import CreaturePicker from '../kit/CreaturePicker.svelte'
  import Actions from '../panel/Actions.svelte'

  let { offer }: { offer: OfferView } = $props()
  let picked = $state(untrack(() => offer.picked ?? []))
</script>

<div class="row question">
  <p class="grow">
    {#if !offer.actions && !offer.text.includes(offer.name)}<b>{offer.name}</b> ·{/if}
    {#if offer.manual}<b class="toned" data-tone="warn">Yours to apply:</b>{/if}
    {offer.text}
  </p>
  <button
    class="icon small"
    aria-label="Dismiss"
    title="Dismiss"
    onclick={() => run({ type: 'offer.answer', offer: offer.id })}
  >
    <Icon name="close" size={14} />
  </button>
</div>
{#if offer.picked}<CreaturePicker
    label="Who"
    except={offer.othersOnly ? offer.creature : undefined}
    bind:value={picked}
  />{/if}
<div class="row wrap">
  {#each offer.choices as choice, index (index)}
    <button
      class="small"
      onclick={() => run({ type: 'offer.answer', offer: offer.id, choice: choice.id, picked: offer.picked && picked })}
    >
      <span class="truncate">{choice.label}</span>
    </button>
  {/each}
  {#if offer.actions}<Actions actions={offer.actions} about={offer.text} />{/if}
</div>

<style>
  .question {
    margin: -3px -5px -3px 0;
  }
  .row.wrap {
    gap: 3px;
  }
  button {
    max-width: 100%;
  }
</style>
