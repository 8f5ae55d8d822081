<!-- A panel in a popover. A button's form takes the panel's place, so that popovers never stack. -->
<script lang="ts">
  import { flushSync, tick, type ComponentProps } from 'svelte'
  import { focusFirst } from '../../ui/focusFirst'
  import Icon from '../../ui/Icon.svelte'
  import ActionForm from './ActionForm.svelte'
  import { hostForms, type OpenForm } from './form-host'
  import PanelView from './PanelView.svelte'

  let props: ComponentProps<typeof PanelView> = $props()

  let box = $state<HTMLElement>()
  let fields = $state<HTMLElement>()
  let form = $state.raw<OpenForm>()

  hostForms(async (opened) => {
    form = opened
    // A menu that led here hands the keyboard back as it closes.
    await tick()
    if (fields) focusFirst(fields)
  })

  function back() {
    const anchor = form?.anchor
    flushSync(() => (form = undefined))
    box?.focus()
    anchor?.focus()
  }

  function onkeydown(event: KeyboardEvent) {
    if (!form || event.key !== 'Escape' || event.defaultPrevented) return
    event.preventDefault()
    back()
  }
</script>

<!-- It takes the focus itself, so that Enter cannot set off whichever button happens to come first. -->
<!-- svelte-ignore a11y_no_static_element_interactions (keys from the fields inside) -->
<div class={['box', { wide: form?.action.forecast }]} tabindex="-1" data-autofocus bind:this={box} {onkeydown}>
  <div hidden={!!form}><PanelView {...props} /></div>
  {#if form}
    <div class="row head">
      <h2 class="grow truncate">{form.about}</h2>
      <button class="small quiet muted" onclick={back}>
        <Icon name="left" size={13} />Back
      </button>
    </div>
    <div role="group" aria-label={form.action.label} bind:this={fields}>
      <ActionForm action={form.action} close={back} />
    </div>
  {/if}
</div>

<style>
  .box {
    width: 380px;
    max-width: 100%;
    margin-top: -4px;
    outline: none;
  }
  .wide {
    width: 420px;
  }
  h2 {
    font-size: 19px;
  }
  .head {
    margin: 0 -6px 6px 0;
  }
</style>
