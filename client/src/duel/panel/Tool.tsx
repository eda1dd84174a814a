import type { ComponentProps } from "preact";
import { Button, ConfirmDialog, Icon, useToggle } from "../../shared/ui";
import { t } from "../texts";

type ToolProps = { icon: string; label: string } & ComponentProps<typeof Button>;

/** A button of the toolbar. One that is disabled by its own use keeps the keyboard's focus. */
export function Tool({ icon, label, disabled, onClick, ...props }: ToolProps) {
  return (
    <Button
      look="quiet"
      data-settles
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

/** One that can end the game, and so asks first. */
export function ConfirmedTool({ question, hint, onConfirm, ...tool }: ConfirmedProps) {
  const dialog = useToggle();
  return (
    <>
      <Tool aria-haspopup="dialog" onClick={dialog.open} {...tool} />
      {dialog.isOpen && (
        <ConfirmDialog
          question={{ title: question, detail: hint, action: tool.label, cancel: t("keepPlaying") }}
          onConfirm={onConfirm}
          onClose={dialog.close}
        />
      )}
    </>
  );
}
