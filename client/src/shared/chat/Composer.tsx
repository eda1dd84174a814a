import { useEffect, useRef, useState } from "preact/hooks";
import type { Room } from "../room/room";
import { t } from "../texts";
import { Button, Icon, InlineRefusal, useAction } from "../ui";

/** Safari ends a composition before its Enter comes, and marks that key only with this code. */
const IME_KEY_CODE = 229;

export function Composer({ room }: { room: Room<unknown> }) {
  const [text, setText] = useState("");
  const { run, refusal, clear } = useAction();
  const input = useRef<HTMLInputElement>(null);

  // On a touch screen the keyboard would cover what the user came to read.
  useEffect(() => {
    if (matchMedia("(pointer: fine)").matches) input.current?.focus();
  }, []);

  async function send() {
    if (!text.trim()) return;
    setText("");
    input.current?.focus();
    const accepted = await run(() => room.request("say", { text }));
    if (!accepted) setText((typedSince) => (typedSince ? `${text} ${typedSince}` : text));
  }

  return (
    <>
      <InlineRefusal words={refusal} />
      <div class="joined">
        <input
          ref={input}
          value={text}
          dir="auto"
          aria-label={t("chatMessage")}
          placeholder={t("chatMessage")}
          autocomplete="off"
          enterkeyhint="send"
          onInput={(event) => {
            setText(event.currentTarget.value);
            clear();
          }}
          onKeyDown={({ key, isComposing, keyCode }) => {
            if (key === "Enter" && !isComposing && keyCode !== IME_KEY_CODE) void send();
          }}
        />
        <Button aria-label={t("chatSend")} onClick={send}>
          <Icon name="send" />
        </Button>
      </div>
    </>
  );
}
