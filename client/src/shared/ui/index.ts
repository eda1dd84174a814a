// Stylesheets are bundled in import order, so this one precedes any that restyles a control.
import "../styles/index.css";

export { announce } from "./announcer";
export { Button } from "./Button";
export { Choice } from "./Choice";
export { ConfirmDialog, ConfirmedButton, type Question } from "./Confirm";
export { CopyLink, useCopy } from "./CopyLink";
export { Dialog, useToggle } from "./Dialog";
export { Icon } from "./Icon";
export { InlineRefusal, useAction } from "./InlineRefusal";
export { QrCode } from "./QrCode";
export { shieldTap } from "./taps";
export { useTitle } from "./title";
