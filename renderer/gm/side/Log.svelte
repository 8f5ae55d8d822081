<script lang="ts">
  import { untrack } from 'svelte'
  import { whenIdle } from '../../ui/idle'
  import Tabs from '../../ui/Tabs.svelte'
  import { run, view, watch } from '../kit'
  import LogLines from './LogLines.svelte'

  const DICE = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100']
  const RECENT = 25
  const PAGE = 200
  const LINE_HEIGHT = 22

  let tab = $state<'log' | 'dice'>('log')
  let wanted = $state(RECENT)
  let dice = $state('')
  /** A game session whose whole log is being read. */
  let session = $state<number>()

  const whole = watch('log.session', () =>
    session ? (void view.log, { session, count: wanted + 1, dice: tab === 'dice' }) : undefined,
  )
  const all = $derived(whole.value ?? view.log)
  const lines = $derived(tab === 'dice' ? all.filter((line) => line.dice) : all)

  // Of a burst of lines, only those in sight are drawn in its own frame.
  let height = $state(0)
  let drawnTo = $state(0)
  const inSight = $derived(Math.ceil(height / LINE_HEIGHT))
  const burst = $derived(!session && (lines.at(-inSight)?.id ?? 0) > drawnTo)
  $effect(() => {
    const last = lines.at(-1)?.id ?? 0
    return whenIdle(() => (drawnTo = last))
  })

  // Once the GM has left it, new lines bring it back to the top. Asking the box for its place would force a layout.
  let box: HTMLElement
  let scrolled = false
  const newest = $derived(view.log.at(-1)?.id)
  $effect(() => {
    void newest
    if (scrolled && !untrack(() => session) && !box.matches(':hover, :has(:focus-visible)')) box.scrollTop = 0
  })

  function read(number: number | undefined, count: number) {
    session = number
    wanted = count
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    if (dice.trim() && (await run({ type: 'dice.roll', dice }))) dice = ''
  }
</script>

<section aria-label="Log">
  <div class="row head">
    <Tabs
      label="Log"
      tabs={[
        { id: 'log', label: 'Log' },
        { id: 'dice', label: 'Dice' },
      ]}
      bind:value={tab}
    />
    <span class="grow"></span>
    {#if session}<button class="small quiet muted" onclick={() => read(undefined, RECENT)}>
        Session {session} · back to now
      </button>{/if}
  </div>
  {#if tab === 'dice'}
    <form class="row wrap" {onsubmit}>
      {#each DICE as die (die)}<button
          type="button"
          class="small"
          onclick={() => run({ type: 'dice.roll', dice: `1${die}` })}
        >
          {die}
        </button>{/each}
      <input class="grow" aria-label="Dice to roll" placeholder="2d6+3, then Enter" bind:value={dice} />
    </form>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div
    class="scroll grow"
    tabindex="0"
    role="log"
    aria-live="off"
    aria-label="Newest first"
    bind:clientHeight={height}
    bind:this={box}
    onscroll={() => (scrolled = box.scrollTop > 0)}
  >
    <LogLines lines={lines.slice(-(burst ? Math.min(inSight || wanted, wanted) : wanted))} />
    {#if !lines.length}<p class="muted small none">
        {tab === 'dice' ? 'Rolls made here, or with “roll”, are kept.' : 'Every hit, roll and ruling is written here.'}
      </p>{/if}
    {#if lines.length > wanted || (!session && all.length >= RECENT)}
      <button class="small quiet muted more" onclick={() => read(session ?? view.session, wanted + PAGE)}>
        Earlier
      </button>
    {:else if (session ?? view.session) > 1}
      {const earlier = $derived((session ?? view.session) - 1)}
      <button class="small quiet muted more" onclick={() => read(earlier, PAGE)}>Session {earlier}</button>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1 0 clamp(60px, 100vh - 560px, 110px);
    flex-direction: column;
    contain: strict;
    border-top: 1px solid var(--line);
  }
  .head {
    flex: none;
    margin-bottom: 4px;
    padding: 0 4px 0 12px;
  }
  form.row.wrap {
    --control: 24px;
    flex: none;
    gap: 3px;
    padding: 2px 12px 6px;
  }
  input.grow {
    flex-basis: 100%;
  }
  .scroll {
    contain: strict;
    overflow-x: hidden;
    outline-offset: -2px;
  }
  .none {
    padding: 3px 12px;
  }
  .more {
    margin: 0 5px 8px;
  }
</style>
