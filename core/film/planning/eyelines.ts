import type { CharacterId } from "../../model/ids.ts";
import type { Side } from "../../model/setup.ts";
import { headingSide } from "./reading/action_words.ts";
import type { Moment } from "./staging.ts";

export type Eyelines = (id: CharacterId) => Side;

/**
 * The side that each person looks to, for a whole Scene. Those who have most to do with each other are settled first, so
 * where three people cannot all face one another, it is the least of their exchanges that gives way.
 */
export function eyelinesOf(moments: readonly Moment[]): Eyelines {
  const ties = new Map<string, { pair: readonly [CharacterId, CharacterId]; weight: number }>();
  const tie = (a: CharacterId | undefined, b: CharacterId | undefined, weight: number): void => {
    if (!a || !b || a === b) return;
    const key = [a, b].sort().join();
    ties.set(key, { pair: ties.get(key)?.pair ?? [a, b], weight: weight + (ties.get(key)?.weight ?? 0) });
  };
  const sides = new Map<CharacterId, Side>();
  let [speaker, lead]: (CharacterId | undefined)[] = [];
  for (const { beat: { line }, people, shows, text } of moments) {
    tie(speaker, line.character_ids[0], line.unseen === "voice_over" ? 0.01 : 1);
    tie(lead, people[0], 0.1);
    tie(people[0], people[1], 0.1);
    [speaker, lead] = [line.character_ids[0] ?? speaker, people[0] ?? lead];
    const heading = shows === "action" && sides.size === 0 ? headingSide(text) : undefined;
    if (heading) sides.set(people[0], heading);
  }

  const open = [...ties.values()].sort((a, b) => b.weight - a.weight).map(({ pair }) => pair);
  while (open.length > 0) {
    const [[a, b]] = open.splice(Math.max(0, open.findIndex((pair) => pair.some((id) => sides.has(id)))), 1);
    if (!sides.has(a)) sides.set(a, opposite(sides.get(b) ?? "left"));
    if (!sides.has(b)) sides.set(b, opposite(sides.get(a)!));
  }
  return (id) => sides.get(id) ?? "right";
}

function opposite(side: Side): Side {
  return side === "left" ? "right" : "left";
}
