import type { Page } from "playwright-core";

/** Controls that lie across one another, that are cut off at the side, or whose words spill out of them. */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const name = (element: Element) =>
      `“${(element.ariaLabel || element.textContent || element.outerHTML).trim().slice(0, 50)}”`;
    const faults: string[] = [];
    const within = document.querySelector("dialog[open]") ?? document.body;
    const shown = [...within.querySelectorAll(".button, .toggle, nav a, input, select, textarea, h1, .timecode > *")]
      .filter((element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
      .flatMap((element) => {
        let { left, right, top, bottom } = element.getBoundingClientRect();
        if (right - left < 2) return [];
        for (let parent = element.parentElement; parent; parent = parent.parentElement) {
          const { overflowX, position } = getComputedStyle(parent);
          if (overflowX !== "visible" || parent === document.body) {
            const box = parent.getBoundingClientRect();
            // A strip is made to scroll sideways. A pane that also scrolls down is not.
            const isStrip = overflowX === "auto" && box.height < 260;
            if (!isStrip && (left < box.left - 1 || right > box.right + 1)) faults.push(`${name(element)} is cut off`);
            [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
            [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
          }
          if (position === "fixed") break;
        }
        const spills = element.matches(".button") && element.scrollWidth > element.clientWidth + 1;
        if (spills) faults.push(`${name(element)} spills`);
        return [{ element, left, right, top, bottom }];
      });
    for (const [index, a] of shown.entries()) {
      for (const b of shown.slice(index + 1)) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (across > 1 && down > 1 && !a.element.contains(b.element)) {
          faults.push(`${name(a.element)} lies across ${name(b.element)}`);
        }
      }
    }
    return faults;
  });
}

/** Controls that the keyboard can reach but that give no sign of it, and buttons that it cannot reach. */
export async function focusFaults(page: Page): Promise<string[]> {
  // A browser shows the focus only once a key has been used.
  await page.keyboard.press("Tab");
  return await page.evaluate(() => {
    const name = (element: Element) =>
      `“${(element.ariaLabel || element.textContent || element.outerHTML).trim().slice(0, 50)}”`;
    const look = (element: Element) =>
      [element, element.parentElement!, ...element.querySelectorAll("[aria-selected=true]")].map((each) => {
        const { outline, boxShadow, borderColor, backgroundColor } = getComputedStyle(each);
        return [outline, boxShadow, borderColor, backgroundColor].join();
      }).join();
    const controls = [...document.querySelectorAll<HTMLElement>("a, button, input, select, textarea, [tabindex]")]
      .filter((each) => each.tabIndex >= 0 && each.checkVisibility() && !each.matches(":disabled"));
    return controls.flatMap((control) => {
      (document.activeElement as HTMLElement).blur();
      const before = look(control);
      control.focus();
      for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
      if (!control.isConnected) return [];
      if (document.activeElement !== control) return `${name(control)} cannot take the focus`;
      const shows = look(control) !== before && control.checkVisibility({ opacityProperty: true });
      control.blur();
      return shows ? [] : `${name(control)} does not show the focus`;
    });
  });
}
