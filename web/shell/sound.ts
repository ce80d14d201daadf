import { preferences } from "./storage/preferences";

export interface Tone {
  /** Semitones from middle C. */
  pitch: number;
  /** The pitch that it slides to. */
  slideTo?: number;
  /** Seconds from now. */
  at?: number;
  seconds: number;
  wave?: OscillatorType;
  volume?: number;
}

/** An audio context that runs keeps the processor awake. */
const IDLE_MS = 3000;

let context: AudioContext | undefined;
let idleTimer: number | undefined;

/** Synthesises the tones, unless the player has muted the sound or not yet touched the page. */
export function playTones(tones: Tone[]): void {
  const untouched = navigator.userActivation?.hasBeenActive === false;
  if (preferences.peek().muted || untouched || typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  void context.resume();
  for (const tone of tones) schedule(context, tone);
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => context?.suspend(), IDLE_MS);
}

function hertz(pitch: number): number {
  return 261.63 * 2 ** (pitch / 12);
}

function schedule(audio: AudioContext, tone: Tone): void {
  const { pitch, slideTo = pitch, at = 0, seconds, wave = "sine", volume = 0.16 } = tone;
  const start = audio.currentTime + at;
  const end = start + seconds;

  const oscillator = new OscillatorNode(audio, { type: wave });
  oscillator.frequency.setValueAtTime(hertz(pitch), start);
  oscillator.frequency.exponentialRampToValueAtTime(hertz(slideTo), start + seconds / 2);

  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);

  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}
