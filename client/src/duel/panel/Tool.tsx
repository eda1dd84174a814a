import type { ComponentProps } from "preact";
import { texts } from "../../shared/texts";
import { Button, Dialog, Icon, useToggle } from "../../shared/ui";

const t = texts("gomoku");

const ICONS = {
  pass: "M4 12h13M12 6l6 6-6 6M21 6v12",
  takeback: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  draw: "M5 9h14M5 15h14",
  abort: "M6 6l12 12M18 6L6 18",
  resign: "M5 21V4h14l-3 4.5 3 4.5H5",
  mute: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  unmute: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
  more: "M4 6h16M4 12h16M4 18h16",
};

/** A button of the toolbar. One that is disabled by its own use keeps the keyboard's focus. */
export function Tool({
  does,
  disabled,
  onClick,
  ...props
}: { does: keyof typeof ICONS } & ComponentProps<typeof Button>) {
  return (
    <Button
      look="quiet"
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
      {...props}
    >
      <Icon path={ICONS[does]} />
      {t(`${does}Tool`)}
    </Button>
  );
}

interface GraveProps {
  does: "pass" | "resign";
  disabled?: boolean;
  onConfirm(): void;
}

/** One that can lose the game, and so asks first. */
export function GraveTool({ does, disabled, onConfirm }: GraveProps) {
  const question = useToggle();
  function confirm() {
    question.close();
    onConfirm();
  }
  return (
    <>
      <Tool does={does} aria-haspopup="dialog" disabled={disabled} onClick={question.open} />
      {question.isOpen && (
        <Dialog title={t(`${does}Title`)} onClose={question.close}>
          <p>{t(`${does}Hint`)}</p>
          <div class="gomoku-buttons">
            <Button onClick={question.close}>{t("keepPlaying")}</Button>
            <Button look="danger" onClick={confirm}>
              {t(`${does}Tool`)}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
