<!-- Every table that is in play, each with its Roll button. -->
<script lang="ts">
  import { go, run, toast, view } from '../kit'

  let { close }: { close: () => void } = $props()

  async function roll(table: string) {
    // It would cover what the result offers.
    close()
    const [result] = (await run({ type: 'table.roll', table }))?.lines ?? []
    if (result) toast(result, { tone: 'plain' })
  }
</script>

<div class="stack tables">
  <h2>Roll on a table</h2>
  {#if view.schedule.tables.length > 0}
    <ul class="scroll stack tight">
      {#each view.schedule.tables as { id, name } (id)}
        <li class="row">
          <span class="grow truncate">{name}</span>
          <button class="small" aria-label="Roll on {name}" onclick={() => roll(id)}>Roll</button>
        </li>
      {/each}
    </ul>
  {:else}
    <p class="muted">This campaign has no tables yet.</p>
    <div><button onclick={() => go('homebrew')}>Write one in Homebrew</button></div>
  {/if}
</div>

<style>
  .tables {
    width: 320px;
  }
  h2 {
    font-size: 19px;
  }
  ul {
    max-height: 260px;
    padding: 0;
  }
</style>
