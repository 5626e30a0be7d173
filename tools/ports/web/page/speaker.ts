// The speaker, through Web Audio.

/** A tune that is cut short fades with this time constant, as cutting it dead would pop. */
const FADE_SECONDS = 0.002;
/** A context that runs costs processor time, even in silence. */
const REST_AFTER_MS = 1500;

let context: AudioContext | undefined;
let playing: GainNode | undefined;
let rest: number | undefined;
let isAllowed = false;

/** Browsers give sound only to a page that the player has touched. */
export function allowSound(): void {
  isAllowed = true;
}

/** There is one speaker, so a tune cuts short the one before it. */
export function play(samples: Float32Array<ArrayBuffer>, sampleRate: number): void {
  if (!isAllowed || samples.length === 0 || !("AudioContext" in window)) {
    return;
  }
  const audio = (context ??= new AudioContext());
  // With no sound device the game goes on in silence.
  audio.resume().catch(() => undefined);
  playing?.gain.setTargetAtTime(0, audio.currentTime, FADE_SECONDS);

  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const tune = new AudioBufferSourceNode(audio, { buffer });
  playing = new GainNode(audio);
  tune.connect(playing).connect(audio.destination);
  tune.start();

  clearTimeout(rest);
  rest = setTimeout(
    () => void audio.suspend().catch(() => undefined),
    buffer.duration * 1000 + REST_AFTER_MS,
  );
}
