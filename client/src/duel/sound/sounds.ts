// Sounds are synthesised, so that the page has no files to fetch for them.
import type { Signal } from "@preact/signals";
import { isOn, remembered } from "../../shared/remembered";
import type { GameInfo } from "../info";

type Tone = [hertz: number, startsAt: number, seconds: number, volume: number];

const SOUNDS = {
  // Partials that are no multiples of each other, and die at once, sound like stone on wood.
  move: [
    [210, 0, 0.09, 0.3],
    [830, 0, 0.05, 0.25],
    [2350, 0, 0.025, 0.15],
  ],
  notice: [
    [587, 0, 0.2, 0.12],
    [784, 0.11, 0.35, 0.12],
  ],
  lowTime: [
    [988, 0, 0.12, 0.18],
    [988, 0.16, 0.12, 0.18],
    [988, 0.32, 0.2, 0.18],
  ],
  end: [
    [392, 0.12, 0.6, 0.1],
    [494, 0.22, 0.6, 0.1],
    [587, 0.32, 0.8, 0.1],
  ],
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof SOUNDS;

let context: AudioContext | undefined;
const mutes = new Map<string, Signal<boolean>>();

/** Each kind of game is muted by itself. */
export function mutedIn({ kind }: GameInfo): Signal<boolean> {
  const muted = mutes.get(kind) ?? remembered(`gridhall.${kind}.muted`, isOn);
  mutes.set(kind, muted);
  return muted;
}

/** Browsers let audio start only from a gesture. Returns the function that stops waiting for one. */
export function allowSoundOnGesture(info: GameInfo): () => void {
  const listening = new AbortController();
  function wake() {
    if (mutedIn(info).peek()) return;
    context ??= new AudioContext();
    void context.resume();
  }
  if (navigator.userActivation?.hasBeenActive) wake();
  for (const type of ["click", "keydown"]) addEventListener(type, wake, listening);
  return () => listening.abort();
}

export function playSound(info: GameInfo, sound: Sound): void {
  // A suspended context would keep the tones, and play them all when it wakes.
  if (mutedIn(info).peek() || context?.state !== "running") return;
  for (const [hertz, startsAt, seconds, volume] of SOUNDS[sound]) {
    const start = context.currentTime + startsAt;
    const tone = new OscillatorNode(context, { frequency: hertz });
    const fade = new GainNode(context, { gain: 0 });
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
