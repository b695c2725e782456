import { Ban, Circle, Columns2, Pin } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../parts/button.tsx";
import { Refusal } from "../../parts/refusal.tsx";
import { useKeys } from "../../parts/use_keys.ts";
import { call } from "../../studio/api.ts";
import { useAction } from "../../studio/use_action.ts";
import type { Screening } from "./use_screening.ts";
import type { DailiesTake } from "./views.ts";

/** Circling, pinning, rejecting and comparing. */
export function Verdict(
  { screening: { view, take, other, cutTo, compareWith, judged } }: { screening: Screening },
): VNode {
  const action = useAction();
  const toggle = (mark: "circled" | "pinned" | "ng") => (): unknown => {
    const meant = judged();
    return meant?.rendition && action.run(() => call("mark_takes", { takes: [meant.id], [mark]: !meant[mark] }));
  };
  const rivals = view.takes.filter((each) => each !== take && each.proxy);
  const nextRival = (): DailiesTake | undefined =>
    other ? rivals[(rivals.indexOf(other) + 1) % rivals.length] : rivals.find(({ played }) => played) ?? rivals.at(-1);
  const compare = (): void => compareWith(other ? undefined : nextRival());
  useKeys({
    c: toggle("circled"),
    p: toggle("pinned"),
    x: toggle("ng"),
    b: compare,
    "Shift+b": () => compareWith(nextRival()),
    s: () => cutTo(other),
  });
  const marks = [
    { mark: "circled", name: "Circle", key: "C", icon: Circle, tone: "good" },
    { mark: "pinned", name: "Pin", key: "P", icon: Pin, tone: "info" },
    { mark: "ng", name: "NG", key: "X", icon: Ban, tone: "bad" },
  ] as const;
  return (
    <div class="verdict">
      {marks.map(({ mark, name, key, icon, tone }) => (
        <Button
          key={mark}
          class={tone}
          icon={icon}
          title={`${name} (${key})`}
          pressed={take?.[mark] ?? false}
          disabled={!take?.rendition}
          onClick={toggle(mark)}
        >
          <span class="verdict-name">{name}</span>
        </Button>
      ))}
      <Button
        icon={Columns2}
        title="Compare two Takes (B)"
        pressed={other !== undefined}
        disabled={!take?.proxy || rivals.length === 0}
        onClick={compare}
      />
      <Refusal action={action} floating />
    </div>
  );
}
