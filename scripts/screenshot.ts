import { join } from "node:path";
import sharp from "sharp";
import { PACKAGE_ROOT } from "../app/install/package_root.ts";
import { startStudio } from "../tests/support/studio.ts";
import { openWindow } from "../tests/support/window.ts";
import { picturesRestOn, playhead, press } from "../tests/ui/playback.ts";
import { shootSampleDailies } from "./sample_dailies.ts";

const PICTURE = join(PACKAGE_ROOT, "docs", "dailies.png");

await using studio = await startStudio();
const take = await shootSampleDailies(studio);
await using ui = await openWindow(studio, { path: `/dailies/${take}`, scale: 1.5 });
const { page } = ui;
await page.getByRole("list", { name: "Lines" }).getByText("Last one tonight").click();
await press(page, "Shift+ArrowRight");
await page.mouse.move(0, 0);
await picturesRestOn(page, await playhead(page));
await page.waitForFunction(() => [...document.images].every((image) => image.complete));
await sharp(await page.screenshot()).png({ compressionLevel: 9 }).toFile(PICTURE);
console.log(PICTURE);
