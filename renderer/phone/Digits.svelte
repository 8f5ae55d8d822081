<!-- A whole number, on the phone's numeric keyboard. -->
<script lang="ts">
  interface Props {
    label: string
    value: number | undefined
  }
  let { label, value = $bindable() }: Props = $props()

  // Not the digits picked out of the text: "1d8" is not 18.
  const read = (text: string) => (/^\d+$/.test(text.trim()) ? Number(text) : undefined)
  let text = $state('')
</script>

<input
  class="figure"
  aria-label={label}
  aria-invalid={text !== '' && value === undefined}
  placeholder={label}
  inputmode="numeric"
  enterkeyhint="send"
  autocomplete="off"
  maxlength="4"
  bind:value={() => text, (typed) => (value = read((text = typed)))}
/>

<style>
  input {
    flex: 1;
    width: 0;
    font-size: 28px;
    text-align: center;
  }
  input:placeholder-shown {
    font: 16px var(--font-text);
  }
</style>
