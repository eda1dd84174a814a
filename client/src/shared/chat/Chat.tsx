import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { connection } from "../net/connection";
import { DeleteLine, Name } from "../people";
import type { Room } from "../room/room";
import { t } from "../texts";
import { Button, Icon, useToggle } from "../ui";
import { Composer } from "./Composer";
import { muted, setMuted } from "./conversation";
import "./chat.css";

const NEAR_END_PX = 40;

/** A button with the unread count, and the panel that it opens. Both go in `RoomLayout`'s grid. */
export function useChat(room: Room<unknown>, note?: string) {
  const { isOpen, open, close } = useToggle();
  const toggle = useRef<HTMLButtonElement>(null);
  if (!connection.welcome.value?.site.chat) return {};

  const count = room.chat.unread.value;
  const dismiss = () => {
    close();
    toggle.current?.focus();
  };
  const button = (
    <button
      ref={toggle}
      type="button"
      class="button chat-button"
      title={t("chat")}
      aria-label={count > 0 ? t("chatUnread", { count }) : t("chat")}
      aria-expanded={isOpen}
      onClick={isOpen ? close : open}
    >
      <Icon name={muted.value ? "chatOff" : "chat"} />
      {count > 0 && <span class="chat-count">{count}</span>}
    </button>
  );
  return { button, panel: isOpen && <Panel room={room} note={note} onClose={dismiss} /> };
}

function Panel({ room, note, onClose }: { room: Room<unknown>; note?: string; onClose(): void }) {
  function keepKey(event: KeyboardEvent) {
    // The page's shortcuts must not act on what is typed here.
    event.stopPropagation();
    if (event.key === "Escape" && !event.isComposing) onClose();
  }
  return (
    <section class="chat" aria-label={t("chat")} onKeyDown={keepKey}>
      <header>
        <h2>{t("chat")}</h2>
        <Button look="quiet" aria-pressed={muted.value} onClick={() => setMuted(!muted.value)}>
          {t("chatMute")}
        </Button>
        <Button look="quiet" aria-label={t("chatClose")} onClick={onClose}>
          <Icon name="close" />
        </Button>
      </header>
      {muted.value ? (
        <p class="chat-hint">{t("chatMuted")}</p>
      ) : (
        <>
          <Lines room={room} note={note} />
          <Composer room={room} />
        </>
      )}
    </section>
  );
}

function Lines({ room, note }: { room: Room<unknown>; note?: string }) {
  const lines = room.chat.lines.value;
  const list = useRef<HTMLOListElement>(null);
  const atEnd = useRef(true);
  const width = useRef(0);

  useEffect(() => room.chat.markSeen(), [room, lines]);
  // Someone who has scrolled back to read is left there, until they say something themselves.
  useLayoutEffect(() => {
    const shown = list.current;
    if (!shown) return;
    atEnd.current ||= lines.at(-1)?.user === room.me;
    const follow = () => {
      width.current = shown.clientWidth;
      if (atEnd.current) shown.scrollTo(0, shown.scrollHeight);
    };
    follow();
    // A phone's keyboard, or turning the phone, makes the list shorter.
    const resizes = new ResizeObserver(follow);
    resizes.observe(shown);
    return () => resizes.disconnect();
  }, [room, lines]);

  if (lines.length === 0) return <p class="chat-hint">{note ?? t("chatEmpty")}</p>;
  return (
    <ol
      ref={list}
      class="chat-lines"
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight, clientWidth } }) => {
        // Lines that wrap anew make the browser scroll, before the resize is reported.
        if (clientWidth !== width.current) return;
        atEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
      }}
    >
      {note && <li class="chat-note">{note}</li>}
      {lines.map(({ time, user, role, text }) => (
        <li key={time} data-own={user === room.me}>
          <DeleteLine room={room.code} time={time} text={text} />
          <Name user={user} class="chat-name" />{" "}
          {role === "spectator" && <small class="muted">{t("watching")} </small>}
          <bdi class="chat-text">{text}</bdi>
        </li>
      ))}
    </ol>
  );
}
