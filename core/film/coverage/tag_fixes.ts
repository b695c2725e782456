import { type Mend, mendedBy, type ReadyCall } from "../../../notices/fix.ts";
import type { Character } from "../../model/character.ts";
import type { Prop } from "../../model/prop.ts";
import { subjectById } from "../entities/entity.ts";
import { namesOf } from "../entities/names.ts";
import { activeLock, referenceSet } from "../references/active_lock.ts";
import { lockingFix } from "./set_fixes.ts";
import type { BrokenTags, PromptedShot } from "./shot_prompt.ts";
import { unframedIds } from "./shot_subjects.ts";
import { slotKey } from "./slot_names.ts";

const MAX_TEXT_IN_A_FIX = 2000;

/** What would make these tags name something, if anything would. */
export function tagFix(prompted: PromptedShot, tags: readonly string[]): Mend | undefined {
  return frameFix(prompted, tags) ?? propFix(prompted, tags);
}

/** Keeps the words and drops only the tagging. An agent is not sent a long text back. */
export function untaggingFix({ shot, subjects: { setup } }: PromptedShot, { field, tags }: BrokenTags): Required<Mend> {
  const text = field === "framing" ? setup.framing : field === "override" ? shot.override!.text : shot[field]!;
  const saving = (text: string): ReadyCall =>
    field === "framing"
      ? { tool: "update_setup", arguments: { setup: setup.label, framing: text } }
      : field === "override"
      ? { tool: "set_prompt_override", arguments: { shot: shot.label, text } }
      : { tool: "update_shot", arguments: { shot: shot.label, [field]: text } };
  const call = saving(tags.reduce((text, tag) => text.replaceAll(tag, () => tag.replace(/^@\{|\}$|[<>]/g, "")), text));
  return {
    fix: text.length > MAX_TEXT_IN_A_FIX ? saving("‹the text, with those tags mended›") : call,
    remedy: { label: "Remove the tags", call },
  };
}

/** Whoever tags a subject that the Shot leaves out wants it back in frame. */
function frameFix({ film, shot, subjects: { setup } }: PromptedShot, tags: readonly string[]): Mend | undefined {
  const out = unframedIds(setup, shot);
  const stillOut = out.filter((id) => !isTagged(subjectById(film, id)!, tags));
  if (stillOut.length === out.length) return undefined;
  return mendedBy("Put it in frame", "update_shot", { shot: shot.label, out_of_frame: stillOut });
}

/** Whoever tags a Prop wants its picture sent, so that is mended before the tag is given up. */
function propFix({ film, shot, subjects: { setup } }: PromptedShot, tags: readonly string[]): Mend | undefined {
  if (shot.slots?.pictures) return undefined;
  const props = film.props.all().filter((prop) => isTagged(prop, tags));
  const unframed = props.map(({ id }) => id).filter((id) => !setup.subject_ids.includes(id));
  if (unframed.length > 0) {
    const subjects = [...setup.subject_ids, ...unframed];
    return mendedBy("Put it in frame", "update_setup", { setup: setup.label, subjects });
  }
  const unlocked = props.find(({ id }) => !activeLock(film, id));
  return unlocked && lockingFix(film, referenceSet(film, unlocked.id));
}

function isTagged(subject: Character | Prop, tags: readonly string[]): boolean {
  const names = [subject.id, ...namesOf(subject)].map(slotKey);
  return tags.some((tag) => names.includes(slotKey(tag.replace(/^@\{|\}$/g, ""))));
}
