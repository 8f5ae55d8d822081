<!-- Until anything happens in a game session, last time's recap is a click away. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte'
  import { run, view, watch } from '../kit'

  const choices = watch('display.choices', () => (void view.revision, {}))
  const isShown = $derived(choices.value?.scene === 'recap')
</script>

<div>
  <button class="small" data-once onclick={() => run({ type: 'display.scene', scene: isShown ? 'follow' : 'recap' })}>
    <Icon name="display" size={13} />{isShown ? 'Take the recap off their screen' : 'Show players last session’s recap'}
  </button>
</div>
