// Runs one area's benchmark and writes its figures to a file, as JSON.
const [area, results] = Deno.args;
const { run } = await import(new URL(`${area}.ts`, import.meta.url).href);
await Deno.writeTextFile(results, JSON.stringify(await run()));
Deno.exit();
