import { render } from "preact";
import type { AnyKind } from "../shared/kind";
import { startLanguage } from "../shared/language/languages";
import { startNavigation } from "../shared/navigation";
import { connection } from "../shared/net/connection";
import { keepUnsent } from "../shared/net/unsent";
import { AccountDialog } from "../shared/people";
import { resumeSeek } from "../shared/seek";
import { guardTaps } from "../shared/ui/taps";
import { followUpgrades } from "../shared/upgrade";
import { Header } from "./header/Header";
import { SignedOut } from "./people/Notices";
import { followTurns } from "./people/turns";
import { Router } from "./Router";

/** Connect, and draw the app with these games. */
export async function start(games: AnyKind[]): Promise<void> {
  startNavigation();
  guardTaps();
  followUpgrades();
  connection.start();
  keepUnsent();
  followTurns();
  await startLanguage();
  resumeSeek();
  render(
    <>
      <Header />
      <Router games={games} />
      <SignedOut />
      <AccountDialog />
    </>,
    document.getElementById("app") as HTMLElement,
  );
}
