import type { Locator, Page } from "playwright-core";

/** Users' text that logs an error if it is ever taken for markup. */
export const HTML = '<img src=x onerror="console.error(1)">';

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

export async function drop(target: Locator, name: string, bytes: Uint8Array): Promise<void> {
  await target.evaluate((element, [name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [name, [...bytes]] as const);
}
