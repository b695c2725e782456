import { useRef } from "preact/hooks";
import type { Crop } from "../../../../core/model/reference_version.ts";
import { type Draft, useDraft } from "../../studio/drafts.ts";

/** A crop that has been drawn and not yet imported. */
export interface Cutting {
  key: number;
  sheet: string;
  crop: Crop;
  /** The Tile that it is for, once that has been said. */
  target?: string;
}

export interface Cuttings {
  draft: Draft<readonly Cutting[]>;
  /** Gives the new one's key. */
  add(cutting: Omit<Cutting, "key">): number;
  change(key: number, fields: Partial<Cutting>): void;
  remove(key: number): void;
}

/** Drawn crops, kept as a draft. A drag or an import changes them many times before they are next rendered. */
export function useCuttings(name: string, initial: readonly Cutting[]): Cuttings {
  const draft = useDraft(`crops ${name}`, initial);
  const latest = useRef(draft.value);
  latest.current = draft.value;
  const set = (cuttings: readonly Cutting[]): void => draft.set(latest.current = cuttings);
  return {
    draft,
    add(cutting) {
      const key = Math.max(0, ...latest.current.map(({ key }) => key)) + 1;
      set([...latest.current, { ...cutting, key }]);
      return key;
    },
    change: (key, fields) => set(latest.current.map((each) => each.key === key ? { ...each, ...fields } : each)),
    remove: (key) => set(latest.current.filter((each) => each.key !== key)),
  };
}
