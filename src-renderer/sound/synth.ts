/** A note that is struck and dies away: pitch in Hz, then start and length in seconds, and loudness. */
type Note = readonly [pitch: number, start: number, length: number, gain: number]

/** Wood on wood is a few short partials that are not in tune with each other. */
const knock = (pitch: number, start: number, gain: number): Note[] => [
  [pitch, start, 0.11, gain],
  [pitch * 2.3, start, 0.06, gain * 0.7],
  [pitch * 4.9, start, 0.03, gain * 0.45],
  [pitch * 9.1, start, 0.015, gain * 0.25],
]

const chime = (pitches: readonly number[], step: number, length: number): Note[] =>
  pitches.map((pitch, place) => [pitch, 0.1 + place * step, length, 0.16])

const SOUNDS = {
  move: knock(210, 0, 0.32),
  capture: [...knock(340, 0, 0.3), ...knock(180, 0.05, 0.36)],
  strike: [...knock(130, 0, 0.4), [1480, 0, 0.16, 0.07]],
  pick: knock(440, 0, 0.22),
  shot: [...knock(700, 0, 0.3), [90, 0.01, 0.25, 0.4]],
  rebirth: chime([523, 659, 1047], 0.06, 0.25),
  dice: [620, 760, 560, 690].flatMap((pitch, place) => knock(pitch, 0.16 + place * 0.07, 0.09)),
  rumble: [82, 97, 131, 73].map((pitch, place): Note => [pitch, 0.15 + place * 0.06, 0.6, 0.22]),
  check: chime([880], 0, 0.35),
  end: chime([659, 523, 392], 0.14, 0.8),
  notify: chime([523, 784], 0.11, 0.45),
  'low-time': chime([1175, 1175, 1175], 0.13, 0.12),
  refused: [[140, 0, 0.16, 0.25]],
} satisfies Record<string, readonly Note[]>

export type Sound = keyof typeof SOUNDS

/** Longer than any sound. A running context keeps a thread busy even in silence. */
const AWAKE_MS = 2000
/** A browser holds sound back until the first click. By then it would only confuse. */
const STALE_MS = 500

let context: AudioContext | undefined
let sleepTimer: number | undefined

/** Gives `undefined` where there is no audio, since the game is playable without. */
export async function wake(): Promise<AudioContext | undefined> {
  try {
    const audio = (context ??= new AudioContext())
    await audio.resume()
    clearTimeout(sleepTimer)
    sleepTimer = window.setTimeout(() => void audio.suspend(), AWAKE_MS)
    return audio
  } catch {
    return undefined
  }
}

export function openAudio(): void {
  if (!context) void wake()
}

export async function play(sound: Sound): Promise<void> {
  const askedAt = performance.now()
  const audio = await wake()
  if (!audio || performance.now() - askedAt > STALE_MS) return
  for (const [frequency, start, length, gain] of SOUNDS[sound]) {
    const at = audio.currentTime + 0.01 + start
    const tone = new OscillatorNode(audio, { frequency })
    const volume = new GainNode(audio, { gain: 0 })
    volume.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(gain, at + 0.002)
      .exponentialRampToValueAtTime(0.0005, at + length)
    tone.connect(volume).connect(audio.destination)
    tone.start(at)
    tone.stop(at + length)
  }
}
