import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../texts";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { InlineRefusal } from "./InlineRefusal";

const CONFIRM_FOR_MS = 2_000;

/** `navigator.clipboard` is missing over plain HTTP, where the older command still works. */
async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

export function CopyLink({ link }: { link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(null), CONFIRM_FOR_MS);
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <>
      <div class="joined copy-link">
        <input
          ref={field}
          readOnly
          value={link}
          aria-label={t("link")}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button
          look="primary"
          aria-live="polite"
          data-first-focus
          onClick={async () => field.current && setCopied(await copyFrom(field.current))}
        >
          <Icon name={copied ? "check" : "copy"} />
          {copied ? t("copied") : t("copy")}
        </Button>
      </div>
      <InlineRefusal words={copied === false ? t("copyByHand") : null} />
    </>
  );
}
