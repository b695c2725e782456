import { expect } from "expect";
import { homedir, tmpdir } from "node:os";
import { join, win32 } from "node:path";
import { absolutePath, namesBelow } from "../../core/studio/path_rules.ts";
import { Roots } from "../../core/studio/roots.ts";
import { startStudio } from "../support/studio.ts";
import { tempFolder } from "../support/temp_folder.ts";

const SCRIPT = "INT. HALL - DAY\n\nAda waits.\n";

Deno.test("a path that leaves the roots by traversal, a link or a shared prefix is refused, naming the flag", async () => {
  await using files = await tempFolder();
  for (const name of ["root", "root-two"]) Deno.mkdirSync(files.join(name));
  const root = files.join("root");
  const outside = await files.write("root-two/secret.fountain", SCRIPT);
  Deno.symlinkSync(outside, join(root, "link.fountain"));
  Deno.symlinkSync(files.join("root-two"), join(root, "door"));
  Deno.symlinkSync(files.join("root-two", "not-yet"), join(root, "dangling"));
  Deno.symlinkSync(join(root, "loop"), join(root, "loop"));
  await using studio = await startStudio({ project: false, overrides: { read_roots: [root], write_roots: [root] } });
  await studio.call("create_project", { path: join(root, "film") });

  for (const path of [outside, `${root}/../root-two/secret.fountain`, `${root}/link.fountain`, `${root}/door/x`]) {
    expect(await studio.fail("import_script", { path })).toMatchObject({
      kind: "forbidden_path",
      message: expect.stringContaining("--read-root"),
    });
  }
  for (const path of [files.join("root-two", "film"), `${root}/door/new/film`, `${root}/dangling`]) {
    expect((await studio.fail("create_project", { path })).message).toContain("--write-root");
  }
  expect((await studio.fail("create_project", { path: `${root}/loop` })).message).toContain("loop of links");
  expect((await studio.fail("import_script", { path: "script.fountain" })).message).toContain("not an absolute path");
  expect([...Deno.readDirSync(files.join("root-two"))]).toHaveLength(1);
  expect((await studio.call("import_script", { path: await files.write("root/in.fountain", SCRIPT) })).scenes).toBe(1);
});

Deno.test("the config folder is out of reach even under a root, and the open Project takes only exports", async () => {
  await using files = await tempFolder();
  const roots = new Roots({ read: [files.path], write: [files.path], configFolder: files.join("config") });
  const project = files.join("film");

  expect(() => roots.check(files.join("config", "token"), "read", "agent")).toThrow("config folder");
  expect(() => roots.check(join(project, "media", "x.png"), "write", "agent", project)).toThrow("only exports/");
  expect(() => roots.check(join(project, "exports", "film"), "project", "agent", project)).toThrow("open Project");
  expect(roots.check(join(project, "exports", "x.png"), "write", "agent", project)).toContain("x.png");
});

Deno.test("the open Project can be read from outside the roots", async () => {
  await using files = await tempFolder();
  const roots = new Roots({ read: [files.join("a")], write: [files.join("a")], configFolder: files.join("config") });

  expect(roots.check(files.join("film", "media", "x"), "read", "agent", files.join("film"))).toContain("media");
  expect(() => roots.check(files.join("film", "media", "x"), "read", "agent")).toThrow("--read-root");
});

Deno.test("the default roots are home, working and temporary folders, less hidden ones", () => {
  const roots = new Roots({ read: [], write: [], configFolder: join(tmpdir(), "no-such-config") });

  expect(roots.check("~/films/a.fountain", "read", "agent")).toBe(
    join(Deno.realPathSync(homedir()), "films/a.fountain"),
  );
  expect(roots.check(join(tmpdir(), "a"), "write", "agent")).toMatch(/a$/);
  for (const path of ["~/.hidden/key", join(tmpdir(), "a", ".git", "config"), "/no-such-folder/a"]) {
    expect(() => roots.check(path, "read", "agent")).toThrow("outside the read roots");
  }
});

Deno.test("Windows drive paths match in either slash and letter case, and devices are refused", () => {
  const absolute = (typed: string) => absolutePath(typed, "C:\\Users\\Ada", win32);
  const below = (typed: string) => namesBelow("D:\\Films", absolute(typed), win32);

  for (const typed of ["D:\\Films\\a\\b.fdx", "d:/films/a/b.fdx", "D:/FILMS\\x\\..\\a\\b.fdx"]) {
    expect(below(typed)).toEqual(["a", "b.fdx"]);
  }
  for (const typed of ["D:\\Films2\\a", "E:\\Films\\a", "D:/Films/../a", "\\\\nas\\Films\\a"]) {
    expect(below(typed)).toBeUndefined();
  }
  expect(below("D:\\Films\\..notes")).toEqual(["..notes"]);
  expect(absolute("~\\a.fdx")).toBe("C:\\Users\\Ada\\a.fdx");
  for (const typed of ["D:Films", "\\Films\\a", "/Films/a"]) expect(() => absolute(typed)).toThrow("not an absolute");
  const devices = ["D:\\Films\\NUL", "D:/Films/con.txt", "D:\\Films\\COM1\\a", "\\\\.\\PhysicalDrive0", "//?/D:/Films"];
  for (const typed of [...devices, "D:\\Films\\a.fdx:stream", "D:\\Films\\config.\\token"]) {
    expect(() => absolute(typed)).toThrow("device or stream");
  }
});
