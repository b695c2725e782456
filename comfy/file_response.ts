/** Whether a response holds all or part of a media file. A proxy's page of text can come with status 200. */
export function isFile({ status, headers }: Response): boolean {
  return status === 206 || (status === 200 && !/^text\/|json|xml/.test(headers.get("content-type") ?? ""));
}

/** The size of the whole file that a response holds all or part of. */
export function fileSize({ status, headers }: Response): number | undefined {
  const size = status === 206 ? headers.get("content-range")?.match(/\/(\d+)$/)?.[1] : headers.get("content-length");
  return size ? Number(size) : undefined;
}

/** Where in the file a response's body starts. */
export function firstByte({ status, headers }: Response): number {
  return status === 206 ? Number(headers.get("content-range")?.match(/(\d+)-/)?.[1] ?? 0) : 0;
}
