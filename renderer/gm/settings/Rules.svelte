<script lang="ts">
  import { EDITION_NAMES, EDITIONS } from '../../../shared/basics'
  import type { RollPolicy, SwitchView } from '../../../shared/views/gm'
  import { openReference, run, view, watch } from '../kit'
  import SavingField from '../kit/SavingField.svelte'
  import Switch from './Switch.svelte'

  const ROLLS: Record<RollPolicy, string> = {
    characters: 'Players roll their own dice; the app rolls for monsters',
    ask: 'Ask for every roll',
    auto: 'The app rolls everything',
  }

  /** The preset under the pointer or the keyboard, whose changes show before it is chosen. */
  let considered = $state<string>()
  const preview = watch('play.preview', () =>
    considered ? (void view.revision, { commands: [{ type: 'campaign.preset', preset: considered }] }) : undefined,
  )
</script>

{#snippet switches(list: SwitchView[])}
  {#each list as { id, label, on } (id)}<Switch
      {label}
      {on}
      turn={(on) => run({ type: 'switch.set', switch: id, on })}
    />{/each}
{/snippet}

<div class="page">
  <div class="stack campaign">
    <h2>This campaign</h2>
    <label class="field">
      Name <SavingField
        label="Name"
        value={view.setup.name}
        save={(name) => (name ? { type: 'campaign.rename', name } : 'A name is needed.')}
      />
    </label>
    <label class="field">
      Edition
      <select bind:value={() => view.setup.edition, (edition) => run({ type: 'campaign.edition', edition })}>
        {#each EDITIONS as value (value)}<option {value}>{EDITION_NAMES[value]}</option>{/each}
      </select>
    </label>
    <fieldset class="stack tight">
      <legend>Who rolls</legend>
      {#each Object.keys(ROLLS) as RollPolicy[] as rolls (rolls)}
        <label class="check">
          <input
            type="radio"
            name="rolls"
            checked={view.setup.rolls === rolls}
            onchange={() => run({ type: 'campaign.rolls', rolls })}
          />
          {ROLLS[rolls]}
        </label>
      {/each}
    </fieldset>
    {#if view.setup.switches.length}
      <fieldset class="stack tight"><legend>Table rules</legend>{@render switches(view.setup.switches)}</fieldset>
    {/if}
    <h2>Presets</h2>
    {#each view.setup.presets as { id, name, about } (id)}
      <button
        class="preset"
        onpointerenter={() => (considered = id)}
        onpointerleave={() => (considered = undefined)}
        onfocus={() => (considered = id)}
        onblur={() => (considered = undefined)}
        onclick={() => run({ type: 'campaign.preset', preset: id })}
      >
        <b>{name}</b> <span class="muted small">{about}</span>
      </button>
    {/each}
  </div>
  <div class="stack">
    <div class="row">
      <h2>House rules</h2>
      <p class="muted small">A rule that is turned off keeps its data, and its timers stand still.</p>
    </div>
    <div class="systems">
      {#each view.setup.systems as system (system.id)}
        <div class={['card stack tight', { on: system.on }]}>
          <div class="row">
            <Switch
              strong
              label={system.name}
              on={system.on}
              turn={(on) => run({ type: 'system.turn', system: system.id, on })}
            />
            <span class="grow"></span>
            {#if system.ref}<button
                class="small quiet muted"
                aria-label="Read {system.name}"
                onclick={() => openReference(system.ref)}
              >
                Read
              </button>{/if}
          </div>
          <p class="muted small">{system.about}</p>
          {#if system.on && system.switches.length}<div class="switches small">
              {@render switches(system.switches)}
            </div>{/if}
        </div>
      {/each}
    </div>
    <div class="changes" aria-live="polite">
      {#each preview.value?.notices ?? [] as notice (notice)}<p class="notice">{notice}</p>{/each}
    </div>
  </div>
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: 300px minmax(0, 1fr);
    gap: 36px;
  }
  .campaign h2:not(:first-child) {
    margin-top: 10px;
  }
  .preset {
    display: grid;
    justify-content: stretch;
    gap: 1px;
    padding: 7px 12px;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }
  .changes {
    position: sticky;
    bottom: 0;
    background: var(--raised);
  }
  .systems {
    columns: 290px;
    column-gap: 10px;
  }
  .card {
    margin-bottom: 10px;
    padding: 8px 8px 10px 12px;
    background: none;
    break-inside: avoid;
  }
  .on {
    border-color: color-mix(in srgb, var(--line-strong) 60%, transparent);
    background: var(--surface);
  }
  .switches {
    display: grid;
    margin-top: 3px;
    padding-top: 4px;
    border-top: 1px solid var(--line);
  }
</style>
