/** What each thing sounds and feels like. The sounds are made on the spot, so none is downloaded. */

/** @typedef {ReturnType<typeof instrumentsOn>} Instruments */

/** In semitones from middle C. The scale is pentatonic, so sounds that overlap never clash. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
/** A wooden bar's overtones: how many times its pitch, how loud, and how long they last. */
const OVERTONES = [
  [1, 1, 1],
  [4, 0.25, 0.3],
  [9.2, 0.06, 0.12],
];
const SILENT = 0.0001;

/** Times are in seconds from now. @param {BaseAudioContext} audio */
export function instrumentsOn(audio) {
  const out = new DynamicsCompressorNode(audio);
  out.connect(new GainNode(audio, { gain: 0.6 })).connect(audio.destination);
  const hiss = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
  hiss.copyToChannel(
    Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
    0,
  );

  /**
   * @param {AudioScheduledSourceNode} source @param {AudioNode} through
   * @param {number} start @param {number} length @param {number} loudness
   */
  function strike(source, through, start, length, loudness) {
    const [at, volume] = [audio.currentTime + start, new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness, at + 0.004);
    volume.gain.exponentialRampToValueAtTime(SILENT, at + length);
    through.connect(volume).connect(out);
    source.start(at);
    source.stop(at + length);
  }

  /** @param {number} start @param {number} length @param {number} loudness @param {number} frequency @param {number} [to] */
  function tone(start, length, loudness, frequency, to = frequency) {
    const wave = new OscillatorNode(audio, { frequency });
    const at = audio.currentTime + start;
    wave.frequency.setValueAtTime(frequency, at).exponentialRampToValueAtTime(to, at + length);
    strike(wave, wave, start, length, loudness);
  }

  /** @param {number} start @param {number} length @param {number} loudness @param {number} frequency */
  function noise(start, length, loudness, frequency, sharpness = 1) {
    const source = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
    const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: sharpness });
    strike(source, source.connect(filter), start, length, loudness);
  }

  /** A die on wood. No two are alike. @param {number} start @param {number} loudness */
  function knock(start, loudness) {
    noise(start, 0.07, loudness * 1.6, 1700 + Math.random() * 1600, 5);
    tone(start, 0.09, loudness * 0.3, 330 + Math.random() * 120, 200);
  }

  /** Notes on a marimba. @param {number} start @param {number} beat @param {number[]} notes */
  function tune(start, beat, notes, length = 0.9, loudness = 0.22) {
    for (const [at, note] of notes.entries()) {
      for (const [times, share, lasts] of OVERTONES)
        tone(start + at * beat, length * lasts, loudness * share, times * 261.6 * 2 ** (note / 12));
    }
  }

  return { tone, noise, knock, tune };
}

/** @param {Instruments} instruments */
function landing({ knock }) {
  for (const [at, start] of [0, 0.04, 0.13, 0.17, 0.24, 0.28].entries())
    knock(start + Math.random() * 0.02, 0.7 - at * 0.09);
}

/**
 * `size` is how much is at stake, from 0 to 1. For `rattle` it is the length in seconds.
 * @satisfies {Record<string, (instruments: Instruments, size: number) => void>}
 */
export const SOUNDS = {
  card({ noise, tone }) {
    noise(0, 0.16, 0.25, 4200, 0.7);
    noise(0.11, 0.06, 0.5, 1400);
    tone(0.11, 0.08, 0.15, 260, 160);
  },
  deal({ noise }) {
    for (let at = 0; at < 7; at++) noise(at * 0.055, 0.08, 0.3, 2600 + at * 250);
  },
  dare({ tune }) {
    tune(0, 0.11, [-5, 0, 7], 0.6);
  },
  rattle({ knock }, seconds) {
    for (let at = 0; at < seconds; at += 0.05 + Math.random() * 0.04)
      knock(at, 0.12 + (0.3 * at) / seconds);
  },
  /** Each safe roll ends on a higher note than the last. */
  roll(instruments, size) {
    landing(instruments);
    instruments.tune(0.3, 0, [SCALE[Math.round(size * (SCALE.length - 1))]], 0.6, 0.16);
  },
  gain({ tune }, size) {
    tune(0, 0.075, [7, 12, 16, 19, 24].slice(0, 2 + Math.round(size * 3)));
  },
  hit(instruments, size) {
    landing(instruments);
    instruments.tune(0.3, 0.075, [4, 7, 12, 16, 19, 24].slice(0, 3 + Math.round(size * 3)));
  },
  /** The more that is lost, the further it falls. */
  loss(instruments, size) {
    landing(instruments);
    const notes = [7, 3, 0, -5, -9].slice(0, 2 + Math.round(size * 3));
    instruments.tune(0.3, 0.13 + size * 0.05, notes, 0.6 + size);
    if (size < 0.5) return;
    instruments.tone(0.3, 0.9, 0.4 * size, 220, 45);
    for (let at = 0; at < 9; at++) instruments.noise(0.3 + at * 0.035, 0.08, 0.3, 1500 + at * 350);
  },
  fanfare({ tune }) {
    tune(0, 0.11, [0, 4, 7, 12, 7, 12]);
    tune(0.75, 0.02, [4, 12, 16, 19, 24], 2.2, 0.15);
  },
  over({ tune }) {
    tune(0, 0.2, [7, 4, 0], 1.4, 0.16);
  },
  alert({ tune }) {
    tune(0, 0.16, [19, 24, 19], 0.9, 0.3);
  },
};

/** In milliseconds, on and off by turns. @type {Record<string, ((size: number) => number[]) | undefined>} */
export const VIBRATIONS = {
  roll: () => [12, 110, 8],
  gain: () => [15, 60, 15],
  hit: (size) => [12, 290, 30, 50, 30 + size * 60],
  loss: (size) => [12, 290, 60 + size * 340],
  fanfare: () => [40, 70, 40, 70, 40, 70, 220],
};
