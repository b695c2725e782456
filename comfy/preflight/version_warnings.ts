/** What is wrong with a ComfyUI version that its list of nodes does not show. */
export function versionWarnings(version: string | undefined): string[] {
  const [major, minor] = version?.match(/\d+/g)?.map(Number) ?? [];
  if (minor === undefined) return ["This ComfyUI does not give its version. MiniMax H3 needs 0.34 or later."];
  if (major > 0 || minor >= 34) return [];
  return [
    `ComfyUI ${version} is older than 0.34: it misreads the mark around H3's dialogue, and may not hold a ` +
    `Performance fixed. Update ComfyUI.`,
  ];
}
