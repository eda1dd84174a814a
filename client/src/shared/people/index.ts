import "../ui";
import "./people.css";

export { AccountButtons, AccountDialog, showRecoveryCode } from "./AccountDialog";
export { Field, Form, Password } from "./Form";
export { DeleteLine, isModerator, ModerateRoom, ModerateUser } from "./Moderation";
export { Name, ProfileLink } from "./Name";
export { IgnoreButton, isIgnored, PersonMenu } from "./PersonMenu";
export { changeText, type Profile, type Rating, ratingText } from "./rating";
export { signIn } from "./session";
export { t as peopleText } from "./texts";
