import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../texts";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { InlineRefusal } from "./InlineRefusal";

const CONFIRM_FOR_MS = 2_000;

/** `navigator.clipboard` is missing over plain HTTP, where the older command still works. */
async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

/** A button that copies the field with this `ref`, and what to say where the browser will not. */
export function useCopy<Field extends HTMLInputElement | HTMLTextAreaElement>() {
  const ref = useRef<Field>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(null), CONFIRM_FOR_MS);
    return () => clearTimeout(timer);
  }, [copied]);
  const button = (
    <Button
      look="primary"
      aria-live="polite"
      data-first-focus
      onClick={async () => ref.current && setCopied(await copyFrom(ref.current))}
    >
      <Icon name={copied ? "check" : "copy"} />
      {copied ? t("copied") : t("copy")}
    </Button>
  );
  const refusal = <InlineRefusal words={copied === false ? t("copyByHand") : null} />;
  return { ref, button, refusal };
}

export function CopyLink({ link, label = t("link") }: { link: string; label?: string }) {
  const { ref, button, refusal } = useCopy<HTMLInputElement>();
  return (
    <>
      <div class="joined copy-link">
        <input
          ref={ref}
          readOnly
          value={link}
          aria-label={label}
          onFocus={(event) => event.currentTarget.select()}
        />
        {button}
      </div>
      {refusal}
    </>
  );
}
