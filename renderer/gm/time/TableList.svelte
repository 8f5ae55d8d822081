<!-- Every table that is in play, each with its Roll button. -->
<script lang="ts">
  import { go, run, view } from '../kit'

  let result = $state('')

  async function roll(table: string) {
    result = (await run({ type: 'table.roll', table }))?.lines[0] ?? ''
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
    <p class="small result" role="status">{result}</p>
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
  /* A result must not move the buttons from under the pointer. */
  .result {
    height: 4.4em;
    overflow: hidden;
  }
</style>
