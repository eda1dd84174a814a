import { render } from "preact";
import type { AnyKind } from "../shared/kind";
import { startLanguage } from "../shared/language/languages";
import { startNavigation } from "../shared/navigation";
import { connection } from "../shared/net/connection";
import { keepUnsent } from "../shared/net/unsent";
import { AccountDialog } from "../shared/people";
import { readCode } from "../shared/room/code";
import { resumeSeek } from "../shared/seek";
import { guardTaps } from "../shared/ui/taps";
import { followUpgrades } from "../shared/upgrade";
import { Header } from "./header/Header";
import { SignedOut } from "./people/Notices";
import { followTurns } from "./people/turns";
import { Router } from "./Router";

/** Connect, and draw the app with these games. */
export async function start(games: AnyKind[]): Promise<void> {
  const app = document.getElementById("app") as HTMLElement;
  // A proxy may read an address otherwise than this page does, so a frame gets nothing else.
  if (/^\/r\/\w+\/embed$/.test(location.pathname) || self !== top) return embed(games, app);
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
    app,
  );
}

/** With no socket and no user, it offers nothing that a reader could be tricked into pressing. */
async function embed(games: AnyKind[], app: HTMLElement): Promise<void> {
  const Embed = games.find((game) => game.Embed)?.Embed;
  await startLanguage();
  if (Embed) render(<Embed code={readCode(location.pathname) ?? "unknown"} />, app);
}
