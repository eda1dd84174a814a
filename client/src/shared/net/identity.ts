// Where this tab keeps its secret token. A browser's tabs share a cookie, which the server sets and
// scripts cannot read; storage holds the token only until then. A second player stays apart.
const TOKEN = "gridhall.token";
const PROOF = "gridhall.proof";
const APART = "gridhall.apart";

export const SECOND_PLAYER_FRAGMENT = "#second";

type Store = Pick<Storage, "getItem" | "setItem" | "removeItem">;

function openStore(): { store: Store; apart: boolean } {
  try {
    if (location.hash === SECOND_PLAYER_FRAGMENT) sessionStorage.setItem(APART, "yes");
    const apart = sessionStorage.getItem(APART) !== null;
    return { store: apart ? sessionStorage : localStorage, apart };
  } catch {
    // Site data is blocked, so this guest lasts as long as the page.
    const items = new Map<string, string>();
    const store: Store = {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => void items.set(key, value),
      removeItem: (key) => void items.delete(key),
    };
    return { store, apart: false };
  }
}

const { store, apart } = openStore();

export const isSecondPlayer = apart;

/** Carries the id of the user whom the browser has just become. */
const tabs = apart ? null : new BroadcastChannel("gridhall.user");

export function onUserOfOtherTab(listener: (user: string) => void): void {
  tabs?.addEventListener("message", ({ data }) => listener(data));
}

export function storedToken(): string | undefined {
  return store.getItem(TOKEN) ?? undefined;
}

/** Shows that this browser has signed in before, so that others' wrong guesses do not slow it. */
export function storedProof(): string | undefined {
  return store.getItem(PROOF) ?? undefined;
}

interface Secrets {
  user: string;
  /** Null if the cookie has it. */
  token: string | null;
  proof?: string;
}

/** Be this user from now on. The token is stored before anything is awaited. */
export async function keepIdentity({ user, token, proof }: Secrets): Promise<void> {
  if (proof) store.setItem(PROOF, proof);
  if (token) store.setItem(TOKEN, token);
  else store.removeItem(TOKEN);
  if (apart) return;
  if (!token) return void postSession();
  // Renewing the cookie fails if the browser has not kept it.
  const isKept = (await postSession({ Authorization: `Bearer ${token}` })) && (await postSession());
  if (isKept && storedToken() === token) store.removeItem(TOKEN);
  tabs?.postMessage(user);
}

function postSession(headers: HeadersInit = {}): Promise<boolean> {
  return fetch("/session", { method: "POST", headers }).then(
    (response) => response.ok,
    () => false,
  );
}
