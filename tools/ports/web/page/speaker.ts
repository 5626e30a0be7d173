// The speaker, through Web Audio.

/** A tune that is cut short fades with this time constant, as cutting it dead would pop. */
const FADE_SECONDS = 0.002;
/** A context that runs costs processor time, even in silence. */
const REST_AFTER_MS = 1500;
/** A mouse makes a gesture as it is pressed, but a finger only as it lifts. */
const GESTURES = ["keydown", "pointerdown", "pointerup", "touchend"];

let context: AudioContext | undefined;
let playing: GainNode | undefined;
let rest: number | undefined;

/**
 * Browsers start sound only in answer to a gesture, and the first tune may be the computer's, long after one.
 * Each gesture tries again, because a phone takes the sound away for a call.
 */
export function setUpSpeaker(isOn: () => boolean): void {
  const onGesture = (): void => {
    if (isOn() && context?.state !== "running" && wake()) {
      restAfter(0);
    }
  };
  for (const type of GESTURES) {
    addEventListener(type, onGesture, { capture: true });
  }
}

/** There is one speaker, so a tune cuts short the one before it. */
export function play(samples: Float32Array<ArrayBuffer>, sampleRate: number): void {
  const audio = samples.length > 0 && wake();
  if (!audio) {
    return;
  }
  playing?.gain.setTargetAtTime(0, audio.currentTime, FADE_SECONDS);

  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const tune = new AudioBufferSourceNode(audio, { buffer });
  playing = new GainNode(audio);
  tune.connect(playing).connect(audio.destination);
  tune.start();
  restAfter(buffer.duration);
}

/** A context that has once started in a gesture may resume without one. */
function wake(): AudioContext | undefined {
  // A browser that does not say whether this is a gesture is left to refuse by itself.
  const isInGesture = (navigator as Partial<Navigator>).userActivation?.isActive ?? true;
  if (isInGesture && "AudioContext" in window) {
    context ??= new AudioContext();
  }
  // With no sound device the game goes on in silence.
  context?.resume().catch(() => undefined);
  return context;
}

function restAfter(seconds: number): void {
  clearTimeout(rest);
  rest = setTimeout(() => void context?.suspend().catch(() => undefined), seconds * 1000 + REST_AFTER_MS);
}
