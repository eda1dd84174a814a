import { isSecondPlayer } from "../../shared/net/identity";
import { t } from "../../shared/texts";
import { Logo } from "../../shared/ui/Logo";
import { ConnectionStatus } from "./ConnectionStatus";
import { LanguagePicker } from "./LanguagePicker";
import { MyName } from "./MyName";
import "./header.css";
import "./language.css";

export function Header() {
  return (
    <header class="header">
      <a class="brand" href="/" aria-label="gridhall">
        <Logo />
        <span>gridhall</span>
      </a>
      {isSecondPlayer && <span class="tag">{t("secondPlayer")}</span>}
      <ConnectionStatus />
      <MyName />
      <LanguagePicker />
    </header>
  );
}
