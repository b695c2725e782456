/** Kokoro's English voices. A name begins with its accent and its gender. The best, and least alike, come first. */
export const VOICES = [
  ...["af_heart", "am_michael", "bf_emma", "bm_george", "af_bella", "am_fenrir", "af_kore", "am_puck"] as const,
  ...["af_aoede", "bm_fable", "af_sarah", "bm_lewis", "bf_isabella", "am_onyx", "af_nova", "am_echo"] as const,
  ...["af_alloy", "am_eric", "af_sky", "am_liam", "bf_alice", "bm_daniel", "bf_lily", "am_santa"] as const,
  ...["af_jessica", "am_adam", "af_river", "af_nicole"] as const,
] as const;

export type Voice = typeof VOICES[number];

export function isWomansVoice(voice: Voice): boolean {
  return voice[1] === "f";
}

/** "Emma (British woman)". */
export function voiceTitle(voice: Voice): string {
  const name = voice[3].toUpperCase() + voice.slice(4);
  return `${name} (${voice[0] === "b" ? "British" : "American"} ${isWomansVoice(voice) ? "woman" : "man"})`;
}
