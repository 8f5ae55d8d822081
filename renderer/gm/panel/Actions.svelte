<!-- A rule's buttons. One with fields or a forecast opens its form, and the rare ones wait in a menu. -->
<script lang="ts">
  import type { Action } from '../../../shared/views/panel'
  import Floating from '../../ui/Floating.svelte'
  import Icon from '../../ui/Icon.svelte'
  import Menu from '../../ui/Menu.svelte'
  import { keyOf, run } from '../kit'
  import ActionForm from './ActionForm.svelte'
  import { filled, hasForm, keyedId } from './filled'
  import { formHost, type OpenForm } from './form-host'

  /** `about` names what the buttons belong to. */
  let { actions, about }: { actions: Action[]; about: string } = $props()

  let more = $state<HTMLElement>()
  let form = $state.raw<OpenForm>()
  const rare = $derived(actions.filter((action) => action.rare))
  const close = () => (form = undefined)
  const open = formHost() ?? ((opened) => (form = opened))

  function take(action: Action, anchor: HTMLElement | undefined) {
    const command = hasForm(action) ? undefined : filled(action)
    if (command) void run(command)
    else if (anchor) open({ action, about, anchor })
  }
</script>

{#each actions.filter((action) => !action.rare) as action, index (index)}
  {const key = $derived(action.key && keyOf(keyedId(action)))}
  <button
    class={['small', { main: action.primary }]}
    title={action.hint}
    data-subject={JSON.stringify(action.command)}
    aria-haspopup={hasForm(action) ? 'dialog' : undefined}
    onclick={(event) => take(action, event.currentTarget)}
  >
    {#if action.icon}<Icon name={action.icon} size={13} />{/if}
    <span class="truncate">{action.label}</span>
    {#if key}<kbd aria-hidden="true">{key}</kbd>{/if}
  </button>
{/each}
{#if rare.length}
  <span class="row" bind:this={more}>
    <Menu
      label="More for {about}"
      class="icon small"
      items={rare.map((action) => ({ label: action.label, icon: action.icon, run: () => take(action, more) }))}
    />
  </span>
{/if}
{#if form}
  {#key form}
    <Floating anchor={form.anchor} class="action-form" aria-label={form.action.label} onclose={close}>
      <ActionForm action={form.action} {close} />
    </Floating>
  {/key}
{/if}

<style>
  button {
    max-width: 100%;
  }
  .main {
    border-color: var(--line-strong);
    font-weight: 620;
  }
</style>
