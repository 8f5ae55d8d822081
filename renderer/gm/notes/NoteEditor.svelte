<!-- One note, to read and write in, for as long as it is mounted. -->
<script lang="ts" module>
  import { whenIdle } from '../../ui/idle'
  import type { Editor } from './editor/editor'

  let loaded = $state.raw<{ Editor: typeof Editor }>()
  const load = async () => (loaded = await import('./editor/editor'))
</script>

<script lang="ts">
  import { untrack } from 'svelte'
  import type { NoteSubject } from '../../../shared/commands/prep'
  import { editionOf } from '../../../shared/editions'
  import { linkKey, linksIn, pictureText } from '../../../shared/noteLinks'
  import { rollFinder } from '../../../shared/noteRolls'
  import { ask, attempt, view } from '../kit'
  import { useNote } from './note.svelte'
  import { press } from './pressing'
  import { reading } from './reading.svelte'

  const HINT =
    'Write here. [[ links to a page, monster or encounter. DC 15 Perception and 3d6 become buttons. ' +
    '> starts a passage to show players, and - [ ] a checkbox.'

  interface Props {
    subject: NoteSubject
    folder?: string
    /** `text` shows until the note has been read, so that nothing below it jumps. */
    readOnly?: { text: string; label: string }
  }
  let { subject: given, folder = '', readOnly }: Props = $props()

  const subject = untrack(() => given)
  const note = useNote(subject)
  const rollsIn = $derived(rollFinder(view.setup.skills, editionOf(view.setup.edition)))
  const isReady = $derived(note.loaded || !!readOnly)
  const text = $derived(note.loaded ? note.text : (readOnly?.text ?? ''))
  /** One string, so that a key which changes no link asks for nothing. */
  const linked = $derived([...new Set(linksIn(text).map(({ name }) => name))].join('\n'))
  let editor = $state.raw<Editor>()

  // After the first frame, since Play shows a note at launch.
  $effect(() => (loaded ? undefined : whenIdle(load)))

  function mount(parent: HTMLElement) {
    if (!loaded || !isReady) return
    const { Editor } = loaded
    const made = untrack(
      () =>
        new Editor(parent, text, readOnly ? { label: readOnly.label } : { label: 'Note', hint: HINT, editable: true }, {
          typed: (text) => (note.text = text),
          finished: () => void note.save(),
          press: (pressed) => void press(pressed, folder),
          addPicture: (file) => void addPicture(file),
          rollsIn: (text) => rollsIn(text),
          suggest: async (query) => (await ask('notes.suggest', { subject, query })) ?? [],
        }),
    )
    editor = made
    return () => made.destroy()
  }

  $effect(() => editor?.setText(text))
  $effect(() => void (!readOnly && reading.heading && editor?.scrollToHeading(reading.heading)))
  $effect(() => {
    void view.revision
    if (!editor || !linked) return
    const [shown, names] = [editor, linked.split('\n')]
    let current = true
    void attempt('notes.links', { subject, names }).then((reply) => {
      if (current && reply.ok)
        shown.setTargets(new Map(names.map((name, place) => [linkKey(name), reply.value[place] ?? null])))
    })
    return () => (current = false)
  })

  export const focus = () => editor?.focus()

  /** With no file, the GM is asked for one. */
  export async function addPicture(file?: File): Promise<void> {
    const bytes = file && new Uint8Array(await file.arrayBuffer())
    const image = await (bytes ? ask('notes.addPicture', { bytes }) : ask('image.pick', {}))
    if (image) editor?.addLine(pictureText(image))
  }
</script>

<div class={['note-editor', { 'read-only': readOnly }]} {@attach mount}></div>

<style>
  div:not(.read-only) {
    flex: 1 1 0;
    min-height: 0;
  }
</style>
