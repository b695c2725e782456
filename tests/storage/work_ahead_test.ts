import { expect } from "expect";
import { settingsOf } from "../../core/model/film.ts";
import type { Transaction } from "../../core/model/transaction.ts";
import { workAhead } from "../../core/store/work_ahead.ts";
import { startStudio } from "../support/studio.ts";

function* addToTitle(tx: Transaction) {
  yield;
  return tx.patch("settings", "project", { title: `${settingsOf(tx.film).title} II` }).title;
}

for (const [meanwhile, title] of [[undefined, "Test Film II"], ["Renamed", "Renamed II"]]) {
  Deno.test(`work done ahead is unseen until its commit, and ${meanwhile ? "keeps an edit made meanwhile" : "is one step"}`, async () => {
    await using studio = await startStudio();
    const { project } = studio.app.studio.requireProduction();

    const finish = await workAhead(project, addToTitle, project.closed);
    expect(await studio.call("get_project")).toMatchObject({ title: "Test Film" });
    if (meanwhile) await studio.call("update_project", { title: meanwhile });
    const { result } = project.edit({ author: "agent" }, (tx) => (tx.label("Sequel"), finish(tx)));

    expect([result, (await studio.call("get_project")).title]).toEqual([title, title]);
    await studio.call("undo");
    expect(await studio.call("get_project")).toMatchObject({ title: meanwhile ?? "Test Film" });
  });
}
