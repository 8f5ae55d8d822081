<!-- Out of sight where no rule gives it a reading. -->
<script lang="ts">
  import { ask, run, view } from '../kit'
  import { playerWindow } from './status.svelte'
</script>

{#if view.geiger !== null}
  <div class="row">
    <label class="check">
      <input
        type="checkbox"
        checked={view.geiger}
        onchange={({ currentTarget }) => run({ type: 'geiger.set', on: currentTarget.checked })}
      />
      Players have a Geiger counter
    </label>
    <label class="check">
      <input
        type="checkbox"
        disabled={!view.geiger}
        checked={playerWindow.status.sound}
        onchange={({ currentTarget }) => ask('display.set', { sound: currentTarget.checked })}
      />
      With sound
    </label>
  </div>
{/if}
