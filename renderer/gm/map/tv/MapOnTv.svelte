<!-- How the players' window shows the map. -->
<script lang="ts">
  import { DIAGONALS } from '../../../../shared/requests/display'
  import Icon from '../../../ui/Icon.svelte'
  import NumberField from '../../../ui/NumberField.svelte'
  import { ask, run } from '../../kit'
  import { playerWindow } from '../../display/status.svelte'

  /** Puts the GM's own view on the players' screen. */
  let { showMine }: { showMine: () => void } = $props()

  const NUDGES = [
    ['left', -1, 0],
    ['up', 0, -1],
    ['down', 0, 1],
    ['right', 1, 0],
  ] as const
  /** In squares. Whole ones, so that miniatures still stand on the grid. */
  const NUDGE = 2

  const { steering, showsMap, oneInch, hold, blackout } = $derived(playerWindow.status)
  const box = $derived(typeof steering === 'string' ? undefined : steering)

  // The field keeps its own value, or "5" on the way to "55" would be put back.
  let typed = $state<number | undefined>(playerWindow.status.diagonal)
  function setDiagonal(diagonal: number | undefined) {
    typed = diagonal
    if (diagonal) void ask('display.set', { diagonal })
  }

  const nudge = (across: number, down: number) =>
    box && ask('display.steer', { to: { ...box, x: box.x + across * NUDGE, y: box.y + down * NUDGE } })
</script>

{#if !showsMap && !hold && !blackout}
  <p class="row muted">
    <span class="grow">Players see the map once some of it is revealed, while their window follows play.</span>
    <button onclick={() => run({ type: 'display.scene', scene: 'follow' })}>Follow play</button>
  </p>
{/if}
<div class="row steering" role="group" aria-label="Their view">
  <button aria-pressed={steering === 'turn'} onclick={() => ask('display.steer', { to: 'turn' })}>
    Follow the turn
  </button>
  <button aria-pressed={steering === 'revealed'} onclick={() => ask('display.steer', { to: 'revealed' })}>
    All revealed
  </button>
  <button aria-pressed={!!box} disabled={!showsMap || hold} onclick={showMine}>My view</button>
  {#each NUDGES as [way, across, down] (way)}
    <button class="icon" aria-label="Move their view {way}" disabled={!box || hold} onclick={() => nudge(across, down)}>
      <Icon name={way} />
    </button>
  {/each}
</div>
<div class="row">
  <label class="check">
    <input
      type="checkbox"
      checked={oneInch}
      onchange={({ currentTarget }) => ask('display.set', { oneInch: currentTarget.checked })}
    />
    One-inch squares, on a screen of
  </label>
  <NumberField
    label="The screen’s diagonal in inches"
    min={DIAGONALS.least}
    max={DIAGONALS.most}
    bind:value={() => typed, setDiagonal}
    hideLabel
  />
  inches
</div>

<style>
  .steering {
    gap: 4px;
  }
  .steering button:not(.icon) {
    flex: 1;
  }
</style>
