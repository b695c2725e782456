import { Columns2, MessageSquare, Pencil, Plus, Scissors } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { Picture } from "../../parts/picture.tsx";
import { QueueDraft } from "../../parts/queue_draft.tsx";
import { TakeMarks } from "../../player/take_marks.tsx";
import { HiddenTakes } from "./hidden_takes.tsx";
import { ImportButton, type Importing } from "./import_clip.tsx";
import { JobProgress, jobState } from "./job_progress.tsx";
import { useNoteDraft } from "./note_composer.tsx";
import type { Screening } from "./use_screening.ts";
import { type DailiesTake, kindOf } from "./views.ts";

/** The Shot's Takes, oldest first, so that a Take keeps its number key as more arrive. */
export function TakeStrip({ screening, importing }: { screening: Screening; importing: Importing }): VNode {
  const { view, take } = screening;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current!.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [take?.id]);
  return (
    <section class="take-strip">
      <div class="row">
        <h2 class="caption grow clip">{view.shot ? `Takes of ${view.shot.label}` : "Hidden Takes"}</h2>
        <HiddenTakes />
        {view.shot && <ImportButton shot={view.shot.label} importing={importing} />}
        {view.shot && (
          <QueueDraft key={view.id} shot={view.id} look="quiet" icon={Plus} title="Queue another draft">
            New Take
          </QueueDraft>
        )}
      </div>
      <ol ref={list} aria-label="Takes">
        {view.takes.map((each, index) => (
          <TakeCard
            key={each.id}
            take={each}
            number={index + 1}
            screening={screening}
          />
        ))}
      </ol>
    </section>
  );
}

function TakeCard({ take, number, screening }: { take: DailiesTake; number: number; screening: Screening }): VNode {
  const { label, poster, job } = take;
  const hasUnsavedNote = useNoteDraft(take).changed;
  const isCurrent = take === screening.take;
  const isCompared = take === screening.other;
  return (
    <li class={`take-card ${take.ng ? "ng" : ""} ${isCompared ? "compared" : ""}`}>
      <button type="button" aria-current={isCurrent} onClick={() => screening.cutTo(take)}>
        <span class="row take-card-name">
          {number <= 9 && <kbd aria-hidden>{number}</kbd>}
          <b>{label}</b>
          {take.proxy && !take.seen && <span class="unseen-dot" role="img" aria-label="unseen" title="Unseen" />}
          <span class="grow" />
          {hasUnsavedNote && (
            <span
              class="note-count unsaved"
              role="img"
              aria-label="has an unsaved note"
              title="A note is typed and not saved"
            >
              <Pencil />
            </span>
          )}
          {take.notes.length > 0 && (
            <span class="note-count dim" title="Notes">
              <MessageSquare />
              {take.notes.length}
            </span>
          )}
          {take.played && (
            <span
              class="note-count"
              role="img"
              aria-label="plays in the Cut"
              title="The Take that its Shot plays in the Cut"
            >
              <Scissors />
            </span>
          )}
        </span>
        <span class="take-poster">
          {poster ? <Picture id={poster} alt="" /> : <span class="dim">{job ? jobState(job) : noPoster(take)}</span>}
          <TakeMarks take={take} />
          <span class="take-flags">
            {take.rendition?.kind === "final" && <span class="badge">{kindOf(take)}</span>}
            {take.stale.length > 0 && <span class="badge warn">Stale</span>}
            {take.checks.length > 0 && <span class="badge bad">{take.checks[0].kind.replace("_", " ")}</span>}
            {take.doubtful && <span class="badge warn">Doubt</span>}
          </span>
          {job && <JobProgress job={job} />}
        </span>
      </button>
      {take.proxy && !isCurrent && (
        <Button
          icon={Columns2}
          title={`Compare with ${label}`}
          pressed={isCompared}
          onClick={() => screening.compareWith(isCompared ? undefined : take)}
        />
      )}
    </li>
  );
}

function noPoster({ status }: DailiesTake): string {
  if (status === "failed") return "Failed";
  return status === "cancelled" ? "Cancelled" : "No picture";
}
