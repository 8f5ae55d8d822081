<script lang="ts">
  import Icon from '../../ui/Icon.svelte'
  import Popover from '../../ui/Popover.svelte'
  import { ask, keyOf, perform, run, useActions, view } from '../kit'
  import { playerWindow } from './status.svelte'

  const { open, blackout, hold } = $derived(playerWindow.status)
  let choosing = $state(false)

  useActions(() => [
    {
      id: 'players.blackout',
      label: 'Black out, or bring back',
      group: 'Players',
      icon: 'blackout',
      keys: ['B'],
      run: () => ask('display.blackout', { on: !blackout }),
    },
    {
      id: 'players.hold',
      label: 'Hold what they see, or go on',
      group: 'Players',
      icon: 'pause',
      keys: ['Shift+T'],
      run: () => ask('display.set', { hold: !hold }),
    },
    {
      id: 'players.window',
      label: 'Open or close the window',
      group: 'Players',
      icon: 'display',
      keys: ['Ctrl+Shift+P'],
      run: () => ask('display.open', { open: !open }),
    },
    {
      id: 'players.choose',
      label: 'Choose what the players see',
      group: 'Players',
      keys: ['Shift+B'],
      run: () => (choosing = !choosing),
    },
    {
      id: 'players.recap',
      label: 'Show the recap',
      group: 'Players',
      enabled: () => view.session > 1,
      run: () => run({ type: 'display.scene', scene: 'recap' }),
    },
    {
      id: 'players.follow',
      label: 'Show the fight or the party',
      group: 'Players',
      run: () => run({ type: 'display.scene', scene: 'follow' }),
    },
  ])
</script>

<div class="row control">
  <Popover
    label="What the players see"
    class="stacked"
    title="The players’ window is {open ? 'open' : 'closed'}"
    bind:open={choosing}
  >
    {#snippet trigger()}
      <span class="row sign"><Icon name="display" size={15} /><span class={['lamp', { open }]}></span></span>Players
    {/snippet}
    {#await import('./DisplayPanel.svelte') then loaded}<loaded.default />{/await}
  </Popover>
  {#if hold}
    <button
      class="primary"
      title="Let the players’ window follow play again ({keyOf('players.hold') ?? 'no key'})"
      onclick={() => perform('players.hold')}
    >
      <Icon name="pause" size={15} />On hold
    </button>
  {/if}
  <button
    class={blackout ? 'primary' : 'stacked'}
    title="{blackout ? 'Bring the players’ window back' : 'Black out the players’ window'} ({keyOf(
      'players.blackout',
    ) ?? 'no key'})"
    onclick={() => perform('players.blackout')}
  >
    <Icon name="blackout" size={15} />{blackout ? 'Blacked out' : 'Black out'}
  </button>
</div>

<style>
  .control {
    flex: none;
    gap: 2px;
  }
  .sign {
    gap: 4px;
  }
  .lamp {
    width: 8px;
    height: 8px;
    border: 1.5px solid var(--line-strong);
    border-radius: 50%;
  }
  .lamp.open {
    border-color: var(--good);
    background: var(--good);
  }
</style>
