// What the user's list of devices calls this one. Earlier names win: Edge also says Chrome.
const BROWSERS = {
  Edge: /Edg/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

export const device = [BROWSERS, SYSTEMS]
  .flatMap(
    (names) => Object.entries(names).find(([, sign]) => sign.test(navigator.userAgent))?.[0] ?? [],
  )
  .join(", ");
