// Where this tab keeps its secret token: with the browser's other tabs, or apart as a second player.
const TOKEN = "gridhall.token";
const APART = "gridhall.apart";

export const SECOND_PLAYER_FRAGMENT = "#second";

type Store = Pick<Storage, "getItem" | "setItem">;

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
    };
    return { store, apart: false };
  }
}

const { store, apart } = openStore();

export const isSecondPlayer = apart;

export function storedToken(): string | undefined {
  return store.getItem(TOKEN) ?? undefined;
}

export function storeToken(token: string): void {
  store.setItem(TOKEN, token);
}
