import { expect } from "expect";
import { importDraft } from "../script/drafts.ts";
import { recordsOf } from "../support/records.ts";
import { startQuickStudio } from "../support/whole_film.ts";
import { unpackRelease } from "./release.ts";

/** The script that the first release made the Project from. */
const BOATHOUSE = `EXT. BOATHOUSE - DAY

SUPER: "The first winter"

ADA (40) drags a dinghy up the slip. Rain drums on the hull.

ADA
Is anybody in there?

DISSOLVE TO:

INT. BOATHOUSE - DAY

BEN mends a net by the stove.

ADA
You could have helped me with the boat, you know, instead of hiding.

BEN ^
I never heard you over all this rain.

CLOSE ON the net.

BEN
Tea?

CUT TO:

EXT. QUAY - NIGHT

> THE END <

Ben locks the gate.

FADE OUT.
`;

Deno.test("importing a format 1 Project's script again keeps its Scenes, Lines and coverage, and stales no Take", async () => {
  await using studio = await startQuickStudio({ project: false });
  await studio.call("open_project", { path: unpackRelease("1.0.0-boathouse", studio.projectFolder) });
  const { project } = studio.app.studio.requireProduction();
  // A heading that the first release read rightly, and made no camera Line of.
  const heading = "EXT. QUAY - NIGHT - AERIAL";
  project.edit({ author: "agent" }, (tx) => {
    tx.patch("scenes", tx.film.scenes.all()[2].id, { heading });
    tx.label("As it was imported");
  });
  const state = async () => {
    const { scenes, lines, setups, shots, characters, locations } = recordsOf(project.film);
    return {
      scenes,
      lines,
      setups,
      shots,
      characters,
      locations,
      stale: await studio.call("get_takes", { stale: true }),
    };
  };
  const before = await state();
  expect(before.shots).not.toEqual([]);

  await importDraft(studio, BOATHOUSE.replace("EXT. QUAY - NIGHT", heading));
  expect(await state()).toEqual(before);
});
