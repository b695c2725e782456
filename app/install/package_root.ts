import { join } from "node:path";

/** The checkout, or the installed package. The package's bundle lies two folders down, as this file does. */
export const PACKAGE_ROOT: string = join(import.meta.dirname!, "..", "..");
