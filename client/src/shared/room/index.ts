export { Invitation, InviteButton, LoopbackNote, SecondPlayerLink } from "./Invitation";
export { roomLink } from "./links";
export { ParentBanner } from "./parent";
export { RoomLayout } from "./RoomLayout";
export type { Room } from "./room";
