import type { ComponentProps } from "preact";
import { Button, Dialog, Icon, useToggle } from "../../shared/ui";
import { t } from "../texts";

type ToolProps = { icon: string; label: string } & ComponentProps<typeof Button>;

/** A button of the toolbar. One that is disabled by its own use keeps the keyboard's focus. */
export function Tool({ icon, label, disabled, onClick, ...props }: ToolProps) {
  return (
    <Button
      look="quiet"
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
      {...props}
    >
      <Icon path={icon} />
      {label}
    </Button>
  );
}

interface ConfirmedProps {
  icon: string;
  label: string;
  question: string;
  hint: string;
  disabled?: boolean;
  onConfirm(): void;
}

/** One that can lose the game, and so asks first. */
export function ConfirmedTool({
  icon,
  label,
  question,
  hint,
  disabled,
  onConfirm,
}: ConfirmedProps) {
  const dialog = useToggle();
  function confirm() {
    dialog.close();
    onConfirm();
  }
  return (
    <>
      <Tool
        icon={icon}
        label={label}
        aria-haspopup="dialog"
        disabled={disabled}
        onClick={dialog.open}
      />
      {dialog.isOpen && (
        <Dialog title={question} onClose={dialog.close}>
          <p>{hint}</p>
          <div class="duel-buttons">
            <Button onClick={dialog.close}>{t("keepPlaying")}</Button>
            <Button look="danger" onClick={confirm}>
              {label}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
