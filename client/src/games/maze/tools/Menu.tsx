import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, useToggle } from "../../../shared/ui";

interface Props {
  label: string;
  /** What the button shows. */
  face: ComponentChildren;
  /** Whether the choice in force is one of this menu's. */
  active?: boolean;
  /** Buttons. Pressing any of them closes the menu. */
  children: ComponentChildren;
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** A toolbar button that unfolds more buttons. Tab and the arrows walk them; Escape closes. */
export function Menu({ label, face, active, children }: Props) {
  const { isOpen, open, close } = useToggle();
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const menu = ref.current;
    if (!isOpen || !menu) return;
    const listening = new AbortController();
    const { signal } = listening;
    const [opener, ...items] = menu.querySelectorAll<HTMLElement>("button:enabled");
    const closeIfOutside = ({ target }: Event) => menu.contains(target as Node) || close();
    const leave = () => {
      opener?.focus();
      close();
    };
    const walk = (event: KeyboardEvent) => {
      const step = STEPS[event.key];
      if (event.key === "Escape") leave();
      if (!step) return;
      event.preventDefault();
      const at = items.indexOf(event.target as HTMLElement);
      items.at(at < 0 ? Math.min(step, 0) : (at + step) % items.length)?.focus();
    };
    document.addEventListener("pointerdown", closeIfOutside, { signal });
    document.addEventListener("focusin", closeIfOutside, { signal });
    menu.addEventListener("keydown", walk, { signal });
    for (const item of items) item.addEventListener("click", leave, { signal });
    return () => listening.abort();
  }, [isOpen]);

  return (
    <div ref={ref} class="maze-menu">
      <Button
        look="quiet"
        class={active ? "maze-tool maze-active" : "maze-tool"}
        title={label}
        aria-label={label}
        aria-expanded={isOpen}
        onClick={isOpen ? close : open}
      >
        {face}
      </Button>
      {isOpen && <div class="maze-menu-list">{children}</div>}
    </div>
  );
}
