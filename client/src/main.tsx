import "./app/index.css";
import { render } from "preact";
import { Header } from "./app/header/Header";
import { DeadEnd } from "./app/home/DeadEnd";
import { Home } from "./app/home/Home";
import { RoomPage, UnknownRoom } from "./app/room/RoomPage";
import { route, startRouter } from "./shared/navigation";
import { connection } from "./shared/net/connection";
import { readCode } from "./shared/room/code";
import { resumeSeek } from "./shared/seek";
import { texts } from "./shared/texts";
import { startLanguage } from "./shared/texts/languages";

const t = texts("common");

function Page() {
  const { path, intent, serial } = route.value;
  if (path === "/") return <Home />;
  if (!path.startsWith("/r/")) {
    return <DeadEnd title={t("noPageTitle")} detail={t("noPageDetail")} />;
  }
  const code = readCode(path);
  return code ? <RoomPage key={serial} code={code} intent={intent} /> : <UnknownRoom />;
}

startRouter();
connection.start();
await startLanguage();
resumeSeek();
render(
  <>
    <Header />
    <Page />
  </>,
  document.getElementById("app") as HTMLElement,
);
