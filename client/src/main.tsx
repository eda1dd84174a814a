import "./styles/index.css";
import { render } from "preact";
import { Header } from "./header/Header";
import { DeadEnd } from "./home/DeadEnd";
import { Home } from "./home/Home";
import { resumeSeek } from "./home/seek";
import { connection } from "./net/connection";
import { readCode } from "./room/code";
import { RoomPage, UnknownRoom } from "./room/RoomPage";
import { route, startRouter } from "./router";
import { texts } from "./texts";
import { startLanguage } from "./texts/languages";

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
