<script lang="ts">
  import { isKeptKey } from '../../../shared/keys'
  import { prefer } from '../frame/preferences.svelte'
  import { toast, type UiAction } from '../kit'
  import { actions, GROUPS, keysOf } from '../kit/actions.svelte'
  import { keyLabel, keyNames, PLATFORM } from '../kit/keys'

  const NO_KEY = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock', 'Dead', 'Tab']
  let listening = $state<string>()

  function onkeydown(event: KeyboardEvent, action: UiAction) {
    if (listening !== action.id || NO_KEY.includes(event.key)) return
    event.preventDefault()
    listening = undefined
    const names = keyNames(event)
    // The last name is the one that still works after a change of layout.
    const key = names.at(-1) ?? ''
    if (key === 'Escape') return
    if (isKeptKey(key, PLATFORM))
      return toast(`${keyLabel(key)} already has a job that cannot be moved.`, { tone: 'bad' })
    const keys = { ...actions.rebound, [action.id]: names.includes('Backspace') ? [] : [key] }
    const isTaken = (name: string) => keys[action.id]?.length && names.includes(name)
    for (const other of actions.all.filter((one) => one.id !== action.id && keysOf(one).some(isTaken))) {
      keys[other.id] = keysOf(other).filter((kept) => !isTaken(kept))
      toast(`${keyLabel(key)} no longer does “${other.label}”.`, { tone: 'warn' })
    }
    void prefer({ keys })
  }
</script>

<div class="row head">
  <p class="muted grow">
    Click an action, then press its new key. {PLATFORM === 'mac' ? 'Delete' : 'Backspace'} leaves it without one.
  </p>
  <button disabled={!Object.keys(actions.rebound).length} onclick={() => prefer({ keys: {} })}>
    Restore the default keys
  </button>
</div>
<div class="columns">
  {#each GROUPS as group (group)}
    <div class="group">
      <h2 class="eyebrow">{group}</h2>
      {#each actions.all.filter((action) => action.group === group) as action (action.id)}
        <button
          class="list-item"
          aria-current={listening === action.id}
          onclick={() => (listening = action.id)}
          onblur={() => (listening = undefined)}
          onkeydown={(event) => onkeydown(event, action)}
        >
          <span class="grow truncate">{action.label}</span>
          {#if listening === action.id}
            <span class="small">Press a key</span>
          {:else}
            {#each keysOf(action).slice(0, 2) as key (key)}<kbd class="muted">{keyLabel(key)}</kbd>{/each}
          {/if}
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .head {
    margin-bottom: 14px;
  }
  .columns {
    columns: 280px;
    column-gap: 24px;
  }
  .group {
    padding-bottom: 14px;
    break-inside: avoid;
  }
  h2 {
    padding: 0 6px 4px;
    border-bottom: 1px solid var(--line);
  }
  .list-item {
    gap: 4px;
    min-height: 24px;
    padding: 0 6px;
  }
</style>
