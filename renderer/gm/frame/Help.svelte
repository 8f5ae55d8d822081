<script lang="ts">
  import Tabs from '../../ui/Tabs.svelte'
  import { go, watch } from '../kit'
  import { actions, GROUPS, keysOf } from '../kit/actions.svelte'
  import { forms } from '../kit/forms.svelte'
  import { keyLabel } from '../kit/keys'

  let tab = $state<'keys' | 'verbs'>('keys')
  const verbs = watch('line.verbs', () => ({}))

  let query = $state('')
  const found = $derived(
    (verbs.value ?? []).filter(({ usage, help }) =>
      `${usage} ${help}`.toLowerCase().includes(query.trim().toLowerCase()),
    ),
  )

  function rebind() {
    forms.open = undefined
    go('settings', 'keys')
  }
</script>

<div class="row head">
  <Tabs
    label="Help"
    tabs={[
      { id: 'keys', label: 'Keys' },
      { id: 'verbs', label: 'Typed commands' },
    ]}
    bind:value={tab}
  />
  <p class="muted small grow">
    {#if tab === 'keys'}
      A number, typed anywhere, is damage to the picked creature or the total of the roll marked in amber.
    {:else}
      Without an @name, a line is for the picked creatures. Times are 3r, 10m, 2h or 21d.
    {/if}
  </p>
  {#if tab === 'keys'}<button class="small" onclick={rebind}>Change keys</button>{:else}<input
      aria-label="Find a command"
      placeholder="Find a command"
      bind:value={query}
    />{/if}
</div>
{#if tab === 'keys'}
  <div class="columns small">
    {#each GROUPS as group (group)}
      {const keyed = $derived(actions.all.filter((action) => action.group === group && keysOf(action).length))}
      {#if keyed.length}
        <section>
          <h3>{group}</h3>
          <dl>
            {#each keyed as action (action.id)}
              <div class="row">
                <dt class="grow">{action.label}</dt>
                <dd class="row muted">
                  {#each keysOf(action).slice(0, 2) as key (key)}<kbd>{keyLabel(key)}</kbd>{/each}
                </dd>
              </div>
            {/each}
          </dl>
        </section>
      {/if}
    {/each}
  </div>
{:else}
  <dl class="columns verbs small">
    {#each found as { usage, help }, index (index)}
      <div>
        <dt><code>{usage}</code></dt>
        <dd class="muted">{help}</dd>
      </div>
    {/each}
  </dl>
{/if}

<style>
  .head {
    gap: 24px;
    margin-bottom: 14px;
  }
  .columns {
    columns: 4 220px;
    column-gap: 32px;
  }
  .verbs {
    min-height: 80vh;
    columns: 3 280px;
  }
  section,
  .verbs div {
    padding-bottom: 12px;
    break-inside: avoid;
  }
  .verbs div {
    padding-bottom: 6px;
  }
  h3 {
    margin-bottom: 4px;
    padding-bottom: 3px;
    border-bottom: 1px solid var(--line);
  }
  dl > .row {
    min-height: 21px;
  }
  dd.row {
    flex: none;
    gap: 3px;
  }
</style>
