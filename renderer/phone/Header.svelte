<!-- What a glance needs: hit points, whose turn it is, and whether the page is live. -->
<script lang="ts">
  import type { PhoneCharacter } from '../../shared/views/phone'
  import Bar from '../player/Bar.svelte'
  import Timer from '../player/Timer.svelte'
  import Portrait from '../ui/Portrait.svelte'
  import { numberText } from '../ui/working'
  import { phone } from './phone.svelte'

  let { character }: { character: PhoneCharacter } = $props()
  const { name, hp, maxHp, tempHp } = $derived(character)
  const scene = $derived(phone.table.scene)

  const { state, text } = $derived.by(() => {
    if (phone.offline) return { state: 'offline', text: 'Not connected. Trying again…' }
    if (phone.parts.paused) return { state: 'paused', text: 'The GM has paused the screens' }
    if (phone.parts.turn === 'now') return { state: 'now', text: 'Your turn' }
    if (phone.parts.turn === 'next') return { state: 'next', text: 'You are next' }
    if (scene.name === 'party') return { state: 'idle', text: `Day ${scene.day}, ${scene.time}` }
    if (scene.name !== 'fight') return { state: 'idle', text: 'campaign' in scene ? scene.campaign : 'At the table' }
    const acting = phone.table.creatures.get(scene.active ?? '')
    return { state: 'idle', text: acting ? `${acting.name} acts` : 'In a fight' }
  })
</script>

<header>
  <div class="row who">
    <Portrait image={phone.ownCard?.portrait} {name} size={44} />
    <div class="grow stack tight">
      <div class="row">
        <h1 class="grow truncate">{name}</h1>
        <p class={['figure points', { low: hp <= maxHp / 4 }]}>
          <span class="sr-only">Hit points:</span>
          {numberText(hp)}<small>/{maxHp}</small>{#if tempHp}<small class="temp">+{tempHp}</small>{/if}
        </p>
      </div>
      <Bar health={{ as: 'numbers', hp, maxHp, tempHp }} />
    </div>
  </div>
  <div class="row turn figure" data-state={state}>
    <span class="grow truncate" role="status">{text}</span>
    {#if scene.name === 'fight' && phone.canAnswer}
      {#if state === 'now' && scene.timer}{#key scene.round}<Timer seconds={scene.timer} />{/key}{/if}
      {#if scene.round > 0}<span>Round {scene.round}</span>{/if}
    {/if}
  </div>
</header>

<style>
  header {
    padding-top: env(safe-area-inset-top);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  .who {
    gap: 12px;
    padding: 8px 16px 10px;
    font-size: 32px;
  }
  .low {
    color: var(--bad);
  }
  small {
    color: var(--muted);
    font-size: 20px;
  }
  .temp {
    margin-left: 6px;
    color: var(--good);
  }
  .turn {
    gap: 14px;
    padding: 0 16px;
    background: var(--sunken);
    color: var(--muted);
    font-size: 18px;
    line-height: 32px;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  [data-state='now'] {
    --bad: #8a1409;
    background: var(--amber-fill);
    color: var(--on-amber);
  }
  [data-state='next'] {
    background: var(--amber-soft);
    color: var(--amber);
  }
  [data-state='offline'] {
    background: var(--bad-soft);
    color: var(--bad);
  }
  [data-state='paused'] {
    background: var(--good-soft);
    color: var(--good);
  }
</style>
