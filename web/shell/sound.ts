import { preferences } from "./storage/preferences";

/** One synthesized note. */
export interface Tone {
  /** Semitones from middle C. */
  pitch: number;
  /** The pitch that it slides to. */
  slideTo?: number;
  /** The delay before it starts, in seconds. */
  at?: number;
  seconds: number;
  /** The waveform. "noise" is white noise, filtered around the pitch. */
  wave?: OscillatorType | "noise";
  volume?: number;
}

/** Audio is suspended after this much silence, because a running audio context uses power. */
const IDLE_MS = 3000;

let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;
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

/** Returns tones that play the pitches one after another, `gap` seconds apart. */
export function arpeggio(pitches: number[], gap: number, tone: Omit<Tone, "pitch">): Tone[] {
  return pitches.map((pitch, i) => ({ ...tone, pitch, at: (tone.at ?? 0) + i * gap }));
}

function hertz(pitch: number): number {
  return 261.63 * 2 ** (pitch / 12);
}

function schedule(audio: AudioContext, tone: Tone): void {
  const { pitch, slideTo = pitch, at = 0, seconds, wave = "sine", volume = 0.16 } = tone;
  const start = audio.currentTime + at;
  const end = start + seconds;

  const { source, tuned } = createNodes(audio, wave);
  tuned.frequency.setValueAtTime(hertz(pitch), start);
  tuned.frequency.exponentialRampToValueAtTime(hertz(slideTo), start + seconds / 2);

  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);

  tuned.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/** The audio nodes that produce one tone. */
interface ToneNodes {
  source: AudioScheduledSourceNode;
  /** The output node, whose `frequency` sets the pitch. */
  tuned: OscillatorNode | BiquadFilterNode;
}

function createNodes(audio: AudioContext, wave: OscillatorType | "noise"): ToneNodes {
  if (wave !== "noise") {
    const oscillator = new OscillatorNode(audio, { type: wave });
    return { source: oscillator, tuned: oscillator };
  }
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const tuned = new BiquadFilterNode(audio, { type: "bandpass" });
  source.connect(tuned);
  return { source, tuned };
}
