<script lang="ts">
  import Menu from '../../ui/Menu.svelte'
  import { menuItem, partyRows, run, view } from '../kit'
  import ActionButton from '../kit/ActionButton.svelte'
  import FormAt from '../kit/FormAt.svelte'
  import FormButton from '../kit/FormButton.svelte'
  import InitiativeForm from './InitiativeForm.svelte'
  import ReadyForm from './ReadyForm.svelte'
  import SurpriseForm from './SurpriseForm.svelte'

  let anchor = $state<HTMLElement>()
  const fighting = $derived(view.turn.round > 0)
  /** Players who roll their own dice give their numbers first. */
  const asking = $derived(
    view.setup.rolls !== 'auto' &&
      partyRows().some((row) => view.order.some(({ id, initiative }) => id === row.id && initiative === null)),
  )
  const wide = $derived(asking ? 'primary' : '')
</script>

<header class="row" bind:this={anchor}>
  <h2 class={['grow', { idle: !fighting }]}>{fighting ? `Round ${view.turn.round}` : 'At the table'}</h2>
  <FormButton
    id="initiative"
    label="Initiative"
    icon={fighting ? 'order' : undefined}
    class={fighting ? 'stacked' : wide}
  >
    {#snippet children(close)}<InitiativeForm {close} />{/snippet}
  </FormButton>
  {#if fighting}
    <ActionButton id="previous" text="Previous" class="stacked" />
    <ActionButton id="next" text="Next" class="primary next" showKey />
  {:else}
    <ActionButton id="start" class={asking ? '' : 'primary'} />
  {/if}
  <Menu
    label="Fight"
    class="stacked"
    items={[
      ...['delay', 'ready', 'surprise', 'lair', 'rollMonsters'].flatMap((id) => menuItem(id)),
      ...menuItem('pause', true),
      ...menuItem('end'),
    ]}
  />
</header>
<FormAt id="ready" {anchor}>{#snippet children(close)}<ReadyForm {close} />{/snippet}</FormAt>
<FormAt id="surprise" {anchor}>{#snippet children(close)}<SurpriseForm {close} />{/snippet}</FormAt>
{#each view.paused as fight (fight.id)}
  <p class="row paused">
    <span class="grow fight">
      <b class="truncate">{fight.name || 'A fight'}</b> <span class="muted small">paused in round {fight.round}</span>
    </span>
    <button class="small" onclick={() => run({ type: 'fight.resume', fight: fight.id })}>Resume</button>
  </p>
{/each}

<style>
  header {
    flex: none;
    gap: 4px;
    height: 48px;
    padding: 0 6px 0 14px;
  }
  h2 {
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  h2:not(.idle) {
    white-space: nowrap;
  }
  .idle {
    font-size: 18px;
    line-height: 1;
  }
  header > :global(.stacked) {
    margin: 0 -2px;
    padding: 0 3px;
  }
  header :global(.next) {
    min-height: 32px;
    padding: 0 12px;
  }
  .paused {
    padding: 4px 8px 4px 14px;
    border-block: 1px solid var(--line);
  }
  .fight {
    display: grid;
    line-height: 1.25;
  }
  .paused + .paused {
    border-top: 0;
  }
  @media (width < 1240px) {
    h2 {
      font-size: 17px;
    }
    .idle {
      font-size: 14px;
    }
    header :global(.next kbd) {
      display: none;
    }
  }
</style>
