<script lang="ts">
  import { HEALTH_MODE_NAMES, HEALTH_MODES, type HealthMode, type SceneChoice } from '../../../shared/views/player'
  import { durationText } from '../../../shared/words'
  import Tabs from '../../ui/Tabs.svelte'
  import { ask, keyOf, run, view, watch } from '../kit'
  import GeigerSwitch from './GeigerSwitch.svelte'
  import Handouts from './Handouts.svelte'
  import Preview from './Preview.svelte'
  import Secrets from './Secrets.svelte'
  import { playerWindow } from './status.svelte'

  const SCENE_NAMES = { follow: 'Follow play', card: 'Title card', recap: 'Recap', party: 'Party', meter: 'Meter' }
  const TIMERS = [30, 60, 90, 120, 180]

  const asked = watch('display.choices', () => (void view.revision, {}))
  const choices = $derived(asked.value)
  const status = $derived(playerWindow.status)
  const timers = $derived([...TIMERS, ...(choices?.timer && !TIMERS.includes(choices.timer) ? [choices.timer] : [])])
  const isScene = (scene: SceneChoice) => scene !== 'handout'
  let tab = $state<'handouts' | 'secrets'>('handouts')
</script>

<div class="stack panel">
  <div class="top">
    <Preview width={336} />
    <div class="stack">
      <button
        class={{ primary: !status.open }}
        onclick={() => ask('display.open', { open: !status.open })}
        {@attach (button) => button.focus()}
      >
        {status.open ? 'Close the window' : 'Open the players’ window'}
      </button>
      <label class="field">
        Show it on
        <select
          value={status.display ?? ''}
          onchange={({ currentTarget: { value } }) => ask('display.pick', { display: value ? Number(value) : null })}
        >
          <option value="">A window that I place</option>
          {#each status.displays as { id, label } (id)}<option value={id}>{label}</option>{/each}
        </select>
      </label>
      <label class={['check', { muted: !status.open }]}>
        <input
          type="checkbox"
          disabled={!status.open}
          checked={status.fullScreen}
          onchange={({ currentTarget }) => ask('display.fullScreen', { on: currentTarget.checked })}
        />
        Full screen
      </label>
      <button aria-pressed={status.hold} onclick={() => ask('display.set', { hold: !status.hold })}>
        Hold {#if keyOf('players.hold')}<kbd aria-hidden="true">{keyOf('players.hold')}</kbd>{/if}
      </button>
      <button aria-pressed={status.blackout} onclick={() => ask('display.blackout', { on: !status.blackout })}>
        Black out {#if keyOf('players.blackout')}<kbd aria-hidden="true">{keyOf('players.blackout')}</kbd>{/if}
      </button>
    </div>
  </div>
  {#if choices}
    <div class="row scenes" role="group" aria-label="Scene">
      {#each choices.scenes.filter(isScene) as scene (scene)}
        <button aria-pressed={choices.scene === scene} onclick={() => run({ type: 'display.scene', scene })}>
          {SCENE_NAMES[scene]}
        </button>
      {/each}
    </div>
    <div class="row">
      <label class="field grow">
        Monsters’ health
        <select
          value={choices.health}
          onchange={({ currentTarget }) => run({ type: 'display.health', mode: currentTarget.value as HealthMode })}
        >
          {#each HEALTH_MODES as mode (mode)}<option value={mode}>{HEALTH_MODE_NAMES[mode]}</option>{/each}
        </select>
      </label>
      <label class="field grow">
        Turn timer
        <select
          value={choices.timer ?? 0}
          onchange={({ currentTarget }) => run({ type: 'display.timer', seconds: Number(currentTarget.value) || null })}
        >
          <option value={0}>Off</option>
          {#each timers as seconds (seconds)}<option value={seconds}>{durationText(seconds)}</option>{/each}
        </select>
      </label>
    </div>
    <GeigerSwitch />
    <Tabs
      label="Things to show"
      bind:value={tab}
      tabs={[
        { id: 'handouts', label: 'Handouts' },
        { id: 'secrets', label: choices.secrets.length ? `Secrets (${choices.secrets.length})` : 'Secrets' },
      ]}
    />
    {#if tab === 'handouts'}<Handouts handouts={choices.handouts} paging={choices.paging} />{:else}<Secrets
        secrets={choices.secrets}
      />{/if}
  {/if}
</div>

<style>
  .panel {
    width: 530px;
    max-width: 100%;
  }
  .top {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 12px;
  }
  .top .stack {
    justify-content: space-between;
    gap: 4px;
  }
  .scenes {
    gap: 4px;
  }
  .scenes button {
    flex: 1;
  }
</style>
