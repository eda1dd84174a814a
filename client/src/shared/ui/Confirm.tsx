// The one way to ask before something that cannot be undone.
import type { ComponentProps } from "preact";
import { t } from "../texts";
import { Button } from "./Button";
import { Dialog, useToggle } from "./Dialog";

export interface Question {
  title: string;
  /** What will happen. */
  detail: string;
  /** The words on the button that does it. */
  action: string;
  /** The words on the one that does not, if not "Cancel". */
  cancel?: string;
}

interface Props {
  question: Question;
  onConfirm(): void;
}

/** Open while it is rendered. The focus starts on the harmless answer. */
export function ConfirmDialog({ question, onConfirm, onClose }: Props & { onClose(): void }) {
  function confirm() {
    onClose();
    onConfirm();
  }
  return (
    <Dialog title={question.title} onClose={onClose}>
      <p>{question.detail}</p>
      <div class="answers">
        <Button onClick={onClose}>{question.cancel ?? t("cancel")}</Button>
        <Button look="danger" onClick={confirm}>
          {question.action}
        </Button>
      </div>
    </Dialog>
  );
}

type ButtonProps = Props & Omit<ComponentProps<typeof Button>, "onClick">;

/** A button that asks first. Its question goes away with it. */
export function ConfirmedButton({ question, onConfirm, ...button }: ButtonProps) {
  const dialog = useToggle();
  return (
    <>
      <Button aria-haspopup="dialog" onClick={dialog.open} {...button} />
      {dialog.isOpen && (
        <ConfirmDialog question={question} onConfirm={onConfirm} onClose={dialog.close} />
      )}
    </>
  );
}
