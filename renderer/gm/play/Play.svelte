<script lang="ts">
  import { creatureActions } from '../focus/actions'
  import { run, selection, useActions, view } from '../kit'
  import CommandBar from '../line/CommandBar.svelte'
  import { followReading } from '../notes/reading.svelte'
  import { orderActions } from '../order/actions'
  import Order from '../order/Order.svelte'
  import Pinned from '../reference/Pinned.svelte'
  import Coming from '../side/Coming.svelte'
  import Due from '../side/Due.svelte'
  import Log from '../side/Log.svelte'
  import { digits, routeDigits } from './digits.svelte'
  import MapAndMiddle from './MapAndMiddle.svelte'

  selection.clear()
  followReading()
  const onkeydown = routeDigits()

  function rollCard() {
    const card = view.cards.find(({ rolls }) => rolls.some(({ held }) => !held))
    if (card) void run({ type: 'roll.roll', rolls: card.rolls.flatMap(({ id, held }) => (held ? [] : id)) })
  }

  const toCards = () =>
    document
      .querySelector<HTMLElement>('[aria-label=Due] .ask :is(form input, .price, .stand, .wrap > button.small)')
      ?.focus()

  useActions(() => [
    ...orderActions(),
    ...creatureActions(),
    {
      id: 'rollCard',
      label: 'Roll the first card',
      group: 'Fight',
      keys: ['R'],
      play: true,
      enabled: () => digits.waiting.length > 0,
      run: rollCard,
    },
    {
      id: 'toCards',
      label: 'Go to what is due',
      group: 'Fight',
      keys: ['G'],
      play: true,
      enabled: () => view.cards.length > 0,
      run: toCards,
    },
  ])
</script>

<svelte:window {onkeydown} />

<div class="play">
  <Order />
  <MapAndMiddle />
  <div class="side">
    <Due />
    <Coming />
    <Pinned />
    <Log />
  </div>
  <CommandBar />
</div>

<style>
  .play {
    display: grid;
    grid-template: minmax(0, 1fr) 36px / var(--order-width) minmax(300px, 1fr) var(--side-width);
    height: 100%;
  }
  .side {
    display: flex;
    flex-direction: column;
    contain: strict;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }
  /* Beside the column and level with their button, so that its forms do not cover the due rolls. */
  .side :global(.floating[role='dialog']:not(.floating *)) {
    inset: anchor(top) var(--side-width) auto auto;
    position-area: none;
    position-try-fallbacks: --beside-due;
    margin: 0 4px 4px;
  }
</style>
