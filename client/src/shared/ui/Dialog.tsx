import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../texts";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { shieldTap } from "./taps";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal that is open while it is rendered. Escape and a press outside call `onClose`. */
export function Dialog({ title, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  // Its `close` event comes later, when `onClose` could shut the dialog that has replaced it.
  const isGone = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-first-focus]")?.focus();
    return () => {
      isGone.current = true;
      // Closing, unlike removal, gives the focus back to where it was.
      dialog?.close();
    };
  }, []);
  function closeIfOutside(press: MouseEvent) {
    if (press.target !== ref.current) return;
    shieldTap(press);
    onClose();
  }
  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onClose={() => isGone.current || onClose()}
      onMouseDown={closeIfOutside}
    >
      <div class="dialog-body stack">
        <h2 id={titleId}>{title}</h2>
        {children}
        <Button look="quiet" class="dialog-close" aria-label={t("close")} onClick={onClose}>
          <Icon name="close" />
        </Button>
      </div>
    </dialog>
  );
}

export function useToggle() {
  const [isOpen, setOpen] = useState(false);
  return { isOpen, open: () => setOpen(true), close: () => setOpen(false) };
}
