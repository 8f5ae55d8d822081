// A Geiger counter's sound.

/** By the reading's strength. */
const CLICKS_A_SECOND = [0.3, 3, 14, 60]
/** Long enough that nobody hears it repeat. */
const LOOP_SECONDS = 20
const CLICK_SAMPLES = 48

/** Gives the function that stops them. */
export function startClicks(strength: number): () => void {
  const audio = new AudioContext()
  const buffer = audio.createBuffer(1, LOOP_SECONDS * audio.sampleRate, audio.sampleRate)
  const samples = buffer.getChannelData(0)
  const click = Float32Array.from({ length: CLICK_SAMPLES }, (_, at) => 0.5 * Math.cos(at / 2) * 0.9 ** at)
  for (let left = (CLICKS_A_SECOND[strength] ?? 0) * LOOP_SECONDS; left > 0; left--)
    samples.set(click, Math.floor(Math.random() * (samples.length - CLICK_SAMPLES)))
  const source = new AudioBufferSourceNode(audio, { buffer, loop: true })
  source.connect(audio.destination)
  source.start()
  return () => void audio.close()
}
