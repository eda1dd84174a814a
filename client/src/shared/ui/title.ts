import { effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

const shown = signal<string | null>(null);
/** How many things wait for this user elsewhere. It leads the title. */
export const titleCount = signal(0);

effect(() => {
  const count = titleCount.value > 0 ? `(${titleCount.value}) ` : "";
  document.title = `${count}${shown.value === null ? "" : `${shown.value} · `}gridhall`;
});

/** Put this in the tab's title while the component is shown. */
export function useTitle(title: string): void {
  useLayoutEffect(() => {
    shown.value = title;
    return () => {
      shown.value = null;
    };
  }, [title]);
}
