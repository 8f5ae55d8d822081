<script lang="ts">
  import { CODE_LENGTH } from '../../../shared/phone/wire'
  import { phone, type Stage } from '../phone.svelte'

  let typed = $state('')
  /** The lock that the last code was tried on. Another in its place means that the code failed. */
  let tried = $state.raw<Stage>()
  const code = $derived(typed.replace(/\s/g, ''))
  const isWrong = $derived(
    tried && tried !== phone.stage && phone.stage.type === 'locked' && phone.stage.why === 'code',
  )

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    tried = phone.stage
    phone.connection.join(code)
  }
</script>

<form class="stack" {onsubmit}>
  {#if isWrong}<p class="notice" data-tone="bad" role="alert">
      That is not the code. Ask the GM for the present one.
    </p>{/if}
  <label class="field">
    Code
    <input
      class="figure"
      bind:value={typed}
      autocapitalize="characters"
      autocomplete="off"
      spellcheck="false"
      enterkeyhint="go"
      maxlength={2 * CODE_LENGTH}
    />
  </label>
  <button class="primary" disabled={code.length !== CODE_LENGTH || tried === phone.stage}>Join</button>
</form>

<style>
  input {
    height: 60px;
    font-size: 34px;
    letter-spacing: 0.2em;
    text-align: center;
    text-transform: uppercase;
  }
</style>
