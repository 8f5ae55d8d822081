<script lang="ts">
  import type { Id } from '../../../shared/basics'
  import { capital } from '../../../shared/words'
  import { run } from '../kit'

  let { creature, saves }: { creature: Id; saves: { passed: number; failed: number } } = $props()
</script>

<div class="notice row" data-tone="bad">
  <b>Death saves</b>
  <div class="row sides">
    {#each ['passed', 'failed'] as const as side (side)}
      <span class="small">{capital(side)}</span>
      {#each [1, 2, 3] as count (count)}
        <input
          type="checkbox"
          class={side}
          aria-label="Death save {count} {side}"
          bind:checked={
            () => saves[side] >= count,
            () => run({ type: 'deathSaves.set', creature, ...saves, [side]: saves[side] === count ? count - 1 : count })
          }
        />
      {/each}
    {/each}
  </div>
</div>

<style>
  .notice {
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 2px 12px;
  }
  .sides {
    gap: 9px;
  }
  input + span {
    margin-left: 12px;
  }
  .passed {
    accent-color: var(--good);
  }
  .failed {
    accent-color: var(--bad);
  }
</style>
