import { useLayoutEffect } from "preact/hooks";

/** Put this in the tab's title while the component is shown. */
export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = `${title} · gridhall`;
    return () => {
      document.title = "gridhall";
    };
  }, [title]);
}
