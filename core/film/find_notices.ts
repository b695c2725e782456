import { defineNotices } from "../../notices/notice.ts";

interface Unknown {
  noun: string;
  typed: string;
  /** All that there are, or the nearest. */
  valid: readonly string[];
  areAll: boolean;
  lookWith: string;
}

const ID = /^[a-z]+(_[a-z]+)*(_\d+)+$/;

/** An id, label or name that leads to no one record. */
export const findNotices = defineNotices({
  not_found: ({ noun, typed, valid, areAll, lookWith }: Unknown) => {
    const listing = valid.length === 0
      ? "There are none yet."
      : `${areAll ? "Valid" : "Nearest"}: ${valid.join(", ")}.`;
    const named = valid.filter((name) => !name.includes("_"));
    const choices = named.length > 0 ? ` ${areAll ? "There are" : "The nearest are"}: ${named.join(", ")}.` : "";
    return {
      agent: `There is no ${noun} "${typed}". ${listing} See ${lookWith}.`,
      window: ID.test(typed)
        ? `That ${noun} is not in the film. It may have been deleted, or its step undone.`
        : `There is no ${noun} “${typed}”.${choices}`,
    };
  },
  wrong_kind: ({ label, is, wanted, own }: { label: string; is: string; wanted: string; own: readonly string[] }) => ({
    both: `${label} is a ${is}, and a ${wanted} is needed. ${
      own.length > 0 ? `Its ${wanted}s: ${own.join(", ")}.` : `It has no ${wanted} yet.`
    }`,
  }),
  ambiguous_label: ({ noun, typed, ids }: { noun: string; typed: string; ids: readonly string[] }) => ({
    agent: `More than one ${noun} is "${typed}". Give an id: ${ids.join(", ")}.`,
    window: `More than one ${noun} is “${typed}”. Choose it from its list.`,
  }),
});
