<!-- One note as a field of a form, for as long as it is mounted. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { LIMITS } from '../../../shared/basics'
  import type { NoteSubject } from '../../../shared/commands/prep'
  import { useNote } from './note.svelte'

  let { subject, label, placeholder }: { subject: NoteSubject; label: string; placeholder: string } = $props()

  const note = useNote(untrack(() => subject))
</script>

<textarea
  aria-label={label}
  {placeholder}
  maxlength={LIMITS.text}
  readonly={!note.loaded}
  bind:value={note.text}
  onblur={note.save}></textarea>

<style>
  textarea {
    display: block;
    field-sizing: content;
    width: 100%;
    min-height: 84px;
    padding: 10px 12px;
    line-height: 1.55;
    resize: none;
  }
</style>
