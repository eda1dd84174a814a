import type { ComponentChildren } from "preact";
import { useChat } from "../chat/Chat";
import { InlineRefusal } from "../ui";
import { InviteButton } from "./Invitation";
import { People, type PersonActions } from "./People";
import type { Room } from "./room";
import { Visibility, type VisibilityProps } from "./Visibility";
import "./room.css";
import "./small.css";

interface Props {
  room: Room<unknown>;
  /** Fills a positioned box, whose size does not depend on what is in it. */
  board: ComponentChildren;
  /** That box's width over its height. Without it the box takes all the space there is. */
  aspect?: number;
  /** What must always be seen: above the board on a phone, else on top of the side panel. */
  status?: ComponentChildren;
  /** The side panel, below the board on a phone. It scrolls by itself when it has to. */
  children?: ComponentChildren;
  /** The Invite dialog's contents, where the room's plain link will not do. */
  invitation?: ComponentChildren;
  personActions?: PersonActions;
  visibility?: VisibilityProps;
  /** Shown above the chat's lines: who hears whom just now, say. */
  chatNote?: string;
}

/** A board and its panel in exactly one screen. Adds who is here, chat and the Invite button. */
export function RoomLayout(props: Props) {
  const { room, board, aspect, status, children, invitation, personActions } = props;
  const chat = useChat(room, props.chatNote);
  return (
    <main class={aspect ? "room room-shaped" : "room"} style={{ "--aspect": aspect }}>
      <div class="room-status">{status}</div>
      <div class="room-stage">
        <div class="room-board">{board}</div>
      </div>
      <div class="room-panel">
        <InlineRefusal words={room.notice.value} />
        {children}
      </div>
      <div class="room-company">
        <People room={room} actions={personActions} />
        {props.visibility && <Visibility {...props.visibility} />}
        {chat.button}
        <InviteButton code={room.code}>{invitation}</InviteButton>
      </div>
      {chat.panel}
    </main>
  );
}
