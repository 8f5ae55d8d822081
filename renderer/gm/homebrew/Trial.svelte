<!-- The track as it is being typed, running on a sample character. -->
<script lang="ts">
  import { ABILITIES, byAbility, DAY } from '../../../shared/basics'
  import type { Track } from '../../../shared/homebrew/track'
  import type { Trial, TrialStep } from '../../../shared/requests/homebrew'
  import { capital } from '../../../shared/words'
  import Explain from '../../ui/Explain.svelte'
  import Icon from '../../ui/Icon.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Popover from '../../ui/Popover.svelte'
  import { watch } from '../kit'

  let { track, faulty }: { track: Track; faulty: boolean } = $props()

  const MOST_STEPS = 100
  const newSeed = () => Math.floor(Math.random() * 1e6)
  let level = $state<number | undefined>(5)
  let scores = $state(byAbility<number | undefined>((ability) => (ability === 'con' ? 14 : 12)))
  let steps = $state.raw<TrialStep[]>([])
  let seed = $state(newSeed())

  const tried = watch('homebrew.try', () => ({
    track: { ...$state.snapshot(track), id: track.id || 'new', name: track.name.trim() || 'Track' },
    sample: { level: level ?? 1, scores: byAbility((ability) => scores[ability] ?? 10) },
    steps,
    seed,
  }))
  // A half-typed formula leaves the last good result in view.
  let trial = $state.raw<Trial>()
  $effect.pre(() => {
    if (tried.value) trial = tried.value
  })

  function step(next: TrialStep) {
    // Dragging the meter is one step, not one for each notch.
    const drags = 'set' in next && 'set' in (steps.at(-1) ?? {})
    steps = [...(drags ? steps.slice(0, -1) : steps), next].slice(-MOST_STEPS)
  }

  function reset() {
    steps = []
    seed = newSeed()
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<aside class="stack scroll" aria-label="Try it" tabindex="0">
  <div class="row">
    <h3 class="grow" aria-level="2">Try it</h3>
    <Popover
      label={track.scope === 'party' ? `Four of level ${level ?? 1}` : `Level ${level ?? 1} sample`}
      icon="edit"
      class="quiet small"
    >
      <div class="row fields">
        <NumberField label="Level" width={44} min={1} max={30} bind:value={level} />
        {#each ABILITIES as ability (ability)}
          <NumberField label={capital(ability)} width={44} min={1} max={30} bind:value={scores[ability]} />
        {/each}
      </div>
    </Popover>
    <button class="icon small" aria-label="Start again" title="Start again" onclick={reset}>
      <Icon name="restore" size={14} />
    </button>
  </div>
  {#if tried.error && !faulty}<p class="notice" data-tone="bad">{tried.error}</p>{/if}
  {#if trial}
    {const { value, min, max, stage, tone } = $derived(trial.meter)}
    <div class="stack tight">
      <p class="row reading" data-tone={tone}>
        <span><b>{value}</b> <span class="muted">of {max}</span></span>
        {#if trial.dead}<span class="chip" data-tone="bad">Dead</span>{/if}
        {#if stage}<span class="chip"><span class="truncate">{stage}</span></span>{/if}
      </p>
      <input
        type="range"
        aria-label="The sample’s meter"
        {min}
        {max}
        {value}
        oninput={(event) => step({ set: event.currentTarget.valueAsNumber })}
      />
      <p class="row wrap small marks">
        {#each trial.stages as { name, at, reached }, index (index)}
          <span class={['row', { muted: !reached }]}><span class="truncate">{name}</span> at {at}</span>
        {/each}
      </p>
    </div>
    {#each trial.warnings as warning, index (index)}<p class="notice small">{warning}</p>{/each}
    <div class="row wrap">
      {#each track.movers as { name }, index (index)}
        {#if name.trim()}
          <button class="small" onclick={() => step({ mover: name.trim() })}>
            <span class="truncate">{name}</span>
          </button>
        {/if}
      {/each}
      <button class="small" onclick={() => step({ wait: DAY })}><Icon name="hourglass" size={13} />Wait a day</button>
    </div>
    <hr />
    <div class="numbers">
      {#each trial.numbers as number (number.label)}
        <Explain label={number.label} {number}>
          <span class="muted small">{number.label}</span>
          <b class={{ toned: number.changed }} data-tone="warn">{number.value}{number.changed ? '*' : ''}</b>
        </Explain>
      {/each}
    </div>
    {#if trial.effects.length > 0}
      <ul>
        {#each trial.effects as effect (effect)}<li>{effect}</li>{/each}
      </ul>
    {/if}
    <p><span class="muted">Players see</span> {trial.players}.</p>
    <hr />
    <ol class="stack tight small" aria-label="What happened">
      {#each trial.log.toReversed() as line, index (index)}
        <li class={{ muted: index > 0 }}>{line}</li>
      {:else}
        <li class="muted">Drag the meter or press a mover. Your campaign is not touched.</li>
      {/each}
    </ol>
  {/if}
</aside>

<style>
  aside {
    width: 300px;
    padding: 12px 16px;
    border-left: 1px solid var(--line);
    outline-offset: -2px;
    background: var(--surface);
  }
  aside > :global(*) {
    flex: none;
  }
  aside > .row:first-child {
    gap: 2px;
  }
  .reading {
    justify-content: space-between;
    white-space: nowrap;
  }
  .reading b {
    font: 600 28px/1 var(--font-display);
  }
  .chip {
    min-width: 0;
  }
  .row.wrap {
    gap: 4px;
  }
  .row.marks {
    gap: 0 12px;
  }
  .marks > span {
    gap: 4px;
    white-space: nowrap;
  }
  .wrap button {
    max-width: 100%;
  }
  input {
    margin: 4px 0;
  }
  .numbers {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 3px 8px;
  }
  ul {
    padding-left: 16px;
  }
  ol {
    padding: 0;
    list-style: none;
  }
</style>
