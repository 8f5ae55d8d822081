<script lang="ts">
  import Icon from '../../ui/Icon.svelte'
  import type { AnyIcon } from '../../ui/icons'
  import { reference } from '../../ui/reference.svelte'
  import { keyOf, navigation, perform, view, type ScreenName } from '../kit'
  import FormAt from '../kit/FormAt.svelte'
  import { SCREENS } from '../kit/navigation.svelte'
  import { asksIn } from '../side/cards'

  let anchor = $state<HTMLElement>()
  const MAIN: ScreenName[] = ['play', 'party', 'bestiary', 'encounters', 'notes', 'summaries', 'homebrew', 'import']
</script>

{#snippet stop(id: string, label: string, icon: AnyIcon, current: boolean)}
  <button
    aria-current={current ? 'page' : undefined}
    title="{label} ({keyOf(id) ?? 'no key'})"
    onclick={() => perform(id)}
  >
    <Icon name={icon} size={18} />{label}
    {#if id === 'go.play' && !current && view.cards.length}<span
        class="due"
        title="Something is due"
        aria-hidden="true"
      >
        {asksIn(view.cards)}
      </span>{/if}
  </button>
{/snippet}

<nav aria-label="Screens" bind:this={anchor}>
  {#each MAIN as name (name)}
    {@render stop(`go.${name}`, SCREENS[name].label, SCREENS[name].icon, navigation.screen === name)}
  {/each}
  <span class="grow"></span>
  {@render stop('reference', 'Reference', 'book', reference.ref !== null)}
  {@render stop('go.settings', 'Settings', 'settings', navigation.screen === 'settings')}
  {@render stop('help', 'Keys', 'help', false)}
</nav>
<FormAt id="help" {anchor} class="sheet">
  {#await import('./Help.svelte') then loaded}<loaded.default />{/await}
</FormAt>

<style>
  nav {
    display: flex;
    flex-direction: column;
    padding: 4px 0;
    overflow: hidden auto;
    contain: strict;
    border-right: 1px solid var(--line);
    background: var(--sunken);
    scrollbar-width: none;
  }
  button {
    position: relative;
    flex: 0 1 auto;
    flex-direction: column;
    gap: 3px;
    height: 50px;
    min-height: 34px;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--muted);
    font: 600 12px/1 var(--font-display);
    letter-spacing: 0.03em;
    outline-offset: -2px;
  }
  .due {
    position: absolute;
    top: 3px;
    right: 4px;
    min-width: 16px;
    padding: 0 4px;
    border-radius: 8px;
    background: var(--amber-fill);
    color: var(--on-amber);
    font: 620 11px/16px var(--font-text);
  }
  button:hover {
    color: var(--text);
  }
  button[aria-current] {
    background: var(--surface);
    box-shadow: inset 2px 0 var(--text);
    color: var(--text);
  }
  @media (width < 1120px) {
    button {
      font-size: 11px;
      letter-spacing: 0;
    }
  }
</style>
