/** A picture that an editor's timeline shows. Sound alone, and whatever is switched off, is not among them. */
export interface UsedClip {
  /** What the editor calls it. */
  readonly name?: string;
  /** The path or address of its file, which stays the same when a clip is renamed. */
  readonly file?: string;
}

/** A file may hold a whole project, and so several timelines. */
export interface ReadTimeline {
  readonly name: string;
  readonly clips: readonly UsedClip[];
}
