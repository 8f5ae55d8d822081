<script lang="ts">
  import Icon from '../../ui/Icon.svelte'
  import Menu from '../../ui/Menu.svelte'
  import { keyOf, menuItem, perform, view } from '../kit'
  import { actionOf } from '../kit/actions.svelte'
  import { TOOLS } from './actions'
  import MapsButton from './MapsButton.svelte'
  import TvControls from './tv/TvControls.svelte'
  import { viewing, type ToolProps } from './viewing.svelte'

  let { map }: ToolProps = $props()

  const inHand = $derived(TOOLS.find(({ tool }) => tool === viewing.tool))
  const titleOf = (id: string) => [actionOf(id)?.label, keyOf(id) && `(${keyOf(id)})`].filter(Boolean).join(' ')
</script>

{#snippet toggle(id: string, word: string, isOn: boolean)}
  <button class="small quiet" aria-pressed={isOn} title={titleOf(id)} onclick={() => perform(id)}>{word}</button>
{/snippet}

<header class="row">
  <MapsButton class="quiet name">
    {#snippet trigger()}
      <span class="sr-only">Maps:</span><b class="truncate">{map.name}</b><Icon name="down" size={13} />
    {/snippet}
  </MapsButton>
  <div class="row" role="group" aria-label="Map tools">
    {#each TOOLS as { tool, word } (tool)}{@render toggle(`map.${tool}`, word, viewing.tool === tool)}{/each}
  </div>
  <Menu label="Map tool" class="small tool" items={TOOLS.flatMap(({ tool }) => menuItem(`map.${tool}`))}>
    {#snippet trigger()}<span class="sr-only">Map tool:</span>{inHand?.word ?? 'Tool'}<Icon
        name="down"
        size={13}
      />{/snippet}
  </Menu>
  <div class="row">
    {#if !view.turn.round}{@render toggle('map.together', 'Whole party', viewing.keepsTogether)}{/if}
    {@render toggle('map.asPlayers', 'As players', viewing.asPlayers)}
    <TvControls />
  </div>
</header>

<style>
  header {
    flex-wrap: wrap;
    gap: 2px 6px;
    min-height: 36px;
    padding: 3px 6px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  header > :global(.name) {
    flex: 1 1 70px;
    justify-content: flex-start;
    min-width: 0;
  }
  div {
    flex: none;
    gap: 2px;
    padding-left: 6px;
    border-left: 1px solid var(--line);
  }
  @media (width >= 1120px) {
    header > :global(.tool) {
      display: none;
    }
  }
  /* The tools fold into a menu, to keep it to one line. */
  @media (width < 1120px) {
    header {
      --control: 24px;
      gap: 2px;
      min-height: 0;
      padding: 2px;
    }
    header > :global(.name) {
      flex-basis: 40px;
      padding: 0 6px;
    }
    header > :global(button),
    div > :global(button) {
      font: 600 14px var(--font-display);
      letter-spacing: 0.02em;
    }
    /* The list of maps stops short of the due rolls. */
    header > :global(.floating) {
      max-width: calc(100vw - var(--rail) - var(--order-width) - var(--side-width) - 6px);
    }
    [role='group'] {
      display: none;
    }
    div {
      padding: 0;
      border: 0;
    }
    header div > :global(button.small.quiet) {
      padding: 0 4px;
    }
  }
</style>
