const CODE = /^[0-9a-hjkmnp-tv-z]{10}$/;

/** The code in what someone typed or pasted, or null. Codes have no i, l or o to mistake. */
export function readCode(typed: string): string | null {
  const plain = typed.normalize("NFKC").toLowerCase();
  const code = (/\/r\/([\w-]+)/.exec(plain)?.[1] ?? plain)
    .replace(/[\s\p{Dash}\p{Cf}ー]/gu, "")
    .replace(/[il]/g, "1")
    .replace(/o/g, "0");
  return CODE.test(code) ? code : null;
}

export function showCode(code: string): string {
  return `${code.slice(0, 5)}-${code.slice(5)}`.toUpperCase();
}
