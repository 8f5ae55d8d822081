<!-- Every screen on which the phone has no character. -->
<script lang="ts">
  import { THE_TV } from '../../../shared/phone/wire'
  import Icon from '../../ui/Icon.svelte'
  import Mark from '../../ui/Mark.svelte'
  import Portrait from '../../ui/Portrait.svelte'
  import { phone } from '../phone.svelte'
  import CodeForm from './CodeForm.svelte'
  import Leave from './Leave.svelte'

  const stage = $derived(phone.stage)
  const claim = (choice: string) => phone.connection.send({ type: 'claim', choice })
</script>

{#snippet heading(title: string, text: string)}
  <div class="stack" role="status">
    <h1>{title}</h1>
    <p class="muted">{text}</p>
  </div>
{/snippet}

<main class="scroll">
  <p class="row eyebrow"><Mark size={32} />Leadscreen</p>
  {#if phone.offline}
    {@render heading(
      'Looking for the table…',
      'This page comes back by itself. Check that you are on the same Wi-Fi as the GM, and that the GM has phones turned on.',
    )}
  {:else if stage.type === 'locked'}
    {#if stage.why === 'out'}
      {@render heading(
        'This phone is no longer at the table',
        "To join again, scan the GM's QR code, or type its code.",
      )}
    {:else if stage.why === 'wait'}
      {@render heading('Too many wrong tries', 'Wait a minute, and then try the code again.')}
    {:else}
      {@render heading('Join the table', "Scan the GM's QR code, or type the code that is beside it.")}
    {/if}
    <CodeForm />
  {:else if stage.type === 'choose' && stage.paused && stage.choices.length === 0}
    {@render heading('One moment', 'The GM has paused the screens. The characters show when they go on.')}
    <button class="quiet muted" onclick={() => claim(THE_TV)}><Icon name="display" />This screen is the TV</button>
  {:else if stage.type === 'choose'}
    {@render heading(
      'Who are you?',
      stage.choices.length ? 'Tap your character.' : 'The party is empty. Characters show here as the GM adds them.',
    )}
    {#if phone.connection.isKnown}
      <p class="muted">If the GM has another campaign open, just wait: your character comes back with its own.</p>
    {/if}
    {#if stage.declined}<p class="notice" data-tone="bad">The GM said no. Was it the right character?</p>{/if}
    <ul class="stack">
      {#each stage.choices as { id, name, taken } (id)}
        <li>
          <button class="choice" onclick={() => claim(id)}>
            <Portrait {name} />
            <span class="figure grow truncate">{name}</span>
            {#if taken}<span class="muted small">Has a phone</span>{/if}
            <Icon name="right" size={20} />
          </button>
        </li>
      {/each}
    </ul>
    <button class="quiet muted" onclick={() => claim(THE_TV)}><Icon name="display" />This screen is the TV</button>
  {:else if stage.type === 'waiting'}
    {@render heading('Waiting for the GM', `You asked to join as ${stage.name}. The GM sees this word too:`)}
    <p class="word figure">{stage.word}</p>
    <button onclick={() => phone.connection.send({ type: 'leave' })}>Choose again</button>
  {:else if stage.type === 'playing' && phone.parts.paused}
    {@render heading('One moment', 'The GM has paused the screens. Your character shows when they go on.')}
  {:else if stage.type === 'playing'}
    {@render heading(
      'Your character is not at this table',
      'The GM has another campaign open, or has taken your character out. This page comes back when it does.',
    )}
    <Leave />
  {:else}
    {@render heading('Connecting…', '')}
  {/if}
</main>

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 16px;
    padding: calc(20px + env(safe-area-inset-top)) 20px calc(20px + env(safe-area-inset-bottom));
    background: radial-gradient(130% 45% at 0 0, var(--amber-soft), transparent);
  }
  .eyebrow {
    margin-bottom: auto;
  }
  h1 {
    font-size: 38px;
    line-height: 1;
  }
  .choice {
    gap: 12px;
    width: 100%;
    min-height: 60px;
    text-align: left;
  }
  .choice .figure {
    font-size: 25px;
    line-height: 1.3;
  }
  .word {
    padding: 32px 0;
    border: 1px dashed var(--line-strong);
    border-radius: 12px;
    color: var(--amber);
    font-size: 56px;
    text-align: center;
  }
</style>
