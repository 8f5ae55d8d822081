<!-- What the player can ask for, and what became of each request. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte'
  import type { AnyIcon } from '../../ui/icons'
  import { OUTCOMES } from '../news'
  import { phone } from '../phone.svelte'
  import CounterForm from './CounterForm.svelte'
  import HitForm from './HitForm.svelte'
  import type { Intent } from './intent'
  import OptionForm from './OptionForm.svelte'
  import SpellForm from './SpellForm.svelte'

  interface Props {
    hidden: boolean
    intent: Intent | undefined
    begin: (intent: Intent | undefined) => void
  }
  let { hidden, intent, begin }: Props = $props()

  const requests = $derived(phone.parts.requests)
  const options = $derived(phone.parts.options)
  const groups = $derived([...new Set(options.map(({ group }) => group))])
  const close = () => begin(undefined)
</script>

{#snippet action(label: string, icon: AnyIcon, wanted: Intent)}
  <button class="figure" onclick={() => begin(wanted)}><Icon name={icon} size={22} />{label}</button>
{/snippet}

<div class="act" {hidden}>
  {#key intent}
    {#if !intent}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard scrolls it) -->
      <section class="tab" tabindex="0" aria-label="Your requests">
        {#if requests.length}
          <ul class="card lines">
            {#each requests.toReversed() as { number, text, status } (number)}
              <li class="row" data-tone={OUTCOMES[status].tone}>
                <span class="grow">{text}</span>
                <span class="chip">{OUTCOMES[status].word}</span>
                {#if status === 'waiting'}
                  <button
                    class="icon"
                    aria-label="Take back: {text}"
                    disabled={!phone.canRequest}
                    onclick={() => phone.request('ask.withdraw', { number })}
                  >
                    <Icon name="close" size={20} />
                  </button>
                {/if}
              </li>
            {/each}
          </ul>
        {:else}
          <p class="muted">What you ask for goes to the GM, and the answer shows here.</p>
        {/if}
      </section>
      <div class="actions">
        {#each groups as group (group)}{@render action(group, 'flask', { kind: 'option', group })}{/each}
        {@render action('Spell', 'book', { kind: 'spell' })}
        {@render action('Heal', 'heal', { kind: 'heal' })}
        {@render action('Damage', 'swords', { kind: 'damage' })}
      </div>
    {:else if intent.kind === 'spell'}<SpellForm {close} />
    {:else if intent.kind === 'option'}<OptionForm group={intent.group} {close} />
    {:else if intent.kind === 'counter'}<CounterForm counter={intent.counter} {close} />
    {:else}<HitForm kind={intent.kind} target={intent.target} {close} />
    {/if}
  {/key}
</div>

<style>
  .act {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: auto;
  }
  .tab {
    flex: 1;
    outline-offset: -3px;
  }
  /* By the thumb, and clear of the news. */
  .tab > :first-child {
    margin-top: auto;
  }
  .icon {
    margin-right: -10px;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    padding: 10px 16px 14px;
  }
  .actions button {
    flex: 1 0 40%;
    gap: 10px;
    height: 60px;
    font-size: 23px;
  }
  .actions :global(svg) {
    color: var(--amber);
  }
</style>
