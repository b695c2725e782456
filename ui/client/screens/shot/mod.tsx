import { FileText, SearchX, Video } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation, useRoute } from "preact-iso/router";
import { useEffect, useState } from "preact/hooks";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { Empty } from "../../parts/empty.tsx";
import { call } from "../../studio/api.ts";
import { useLatest } from "../../studio/use_latest.ts";
import { useQuery } from "../../studio/use_query.ts";
import { CoverageList } from "./coverage_list.tsx";
import { QueueSection } from "./queue_section.tsx";
import { SetupFields } from "./setup_fields.tsx";
import { ShotFields } from "./shot_fields.tsx";
import { ShotSheet } from "./shot_sheet.tsx";

export default function ShotScreen(): VNode | null {
  const { params, query } = useRoute();
  const { route } = useLocation();
  const [fromText, setFromText] = useState(false);
  const place = { shot: params.shot, setup: query.setup, scene: query.scene };
  const { data, error } = useQuery("get_shot_desk", { ...place, allow_unlocked: fromText });
  // The last Shot stays up while the next is read, and its Scene stays in the sidebar if it is deleted.
  const desk = useLatest(data);

  // Once the address names the Shot, reordering Setups cannot put another in its place.
  useEffect(() => {
    if (data?.shot && !params.shot) route(addressOf.shot(data.shot.label), true);
  }, [data]);

  const gone = error && (
    <Empty icon={SearchX} title={error.kind === "not_found" ? "That is not in the film" : "That cannot be shown"}>
      <p>
        {error.message}
      </p>
      <a
        class="button"
        href={desk?.scene ? addressOf.coverage(desk.scene.number) : "/shots"}
        onClick={() =>
          setFromText(false)}
      >
        Go to the first Shot
      </a>
    </Empty>
  );
  if (!desk) return gone ?? null;
  const { scene, shot, angles, profiles } = desk;
  if (!scene) {
    return (
      <Empty icon={FileText} title="No script yet">
        <p>Shots cover Lines, so start by importing a script.</p>
        <a class="button primary" href="/script">Go to the script</a>
      </Empty>
    );
  }

  const setup = scene.setups.find(({ id }) => id === desk.setup);
  return (
    <div class="shot-screen">
      <CoverageList scene={scene} current={gone ? undefined : shot?.id ?? setup?.id} />
      {gone}
      {!gone && shot && setup && <ShotSheet key={shot.id} scene={scene} setup={setup} shot={shot} />}
      {!gone && !shot && (
        <Empty icon={Video} title={`${setup ? `Setup ${setup.label}` : `Scene ${scene.number}`} has no Shots`}>
          <p>
            Drag over Lines in the <a href={addressOf.script(scene.number)}>script</a> to add one.
          </p>
          {!setup && (
            <Button
              look="primary"
              onClick={() => call("plan_coverage", { scenes: [scene.id] })}
            >
              Plan coverage
            </Button>
          )}
        </Empty>
      )}
      {!gone && setup && (
        <aside class="pane inspector" aria-label="Shot and Setup">
          <div class="scroll">
            {shot && (
              <QueueSection
                key={`queue ${shot.id}`}
                shot={shot}
                setupId={setup.id}
                profiles={profiles}
                fromText={fromText}
                onFromText={setFromText}
              />
            )}
            {shot && <ShotFields key={shot.id} scene={scene} setup={setup} shot={shot} />}
            <SetupFields key={setup.id} scene={scene} setup={setup} angles={angles} />
          </div>
        </aside>
      )}
    </div>
  );
}
