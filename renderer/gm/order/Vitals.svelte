<!-- A line's bar, hit points and AC. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import { numberText } from '../../ui/working'
  import HealthBar from './HealthBar.svelte'

  let { hp, maxHp, cut, tempHp, ac }: ComponentProps<typeof HealthBar> & { ac?: number } = $props()
</script>

<span class="health"><HealthBar {hp} {maxHp} {cut} {tempHp} /></span>
<span class="points"><b>{numberText(hp)}</b><small>/{maxHp}</small></span>
{#if ac !== undefined}<span class="ac"><span class="word">AC</span> {ac}</span>{/if}

<style>
  .health {
    width: calc((var(--order-width) - 260px) / 2);
  }
  /* A stub of a bar says less than the name that it would cut short. */
  @media (width < 1200px) {
    .health {
      width: 0;
      visibility: hidden;
    }
  }
  .points {
    display: flex;
    align-items: baseline;
    justify-content: flex-end;
    white-space: nowrap;
  }
  small {
    color: var(--muted);
    font-size: 10.5px;
  }
  /* For screen readers, without the layer that .sr-only would make in every row. */
  .word {
    font-size: 0;
  }
  .ac {
    color: var(--muted);
    text-align: right;
  }
</style>
