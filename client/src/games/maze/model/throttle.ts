/** Passes on the first value at once, and then the latest at most once in so many milliseconds. */
export function throttled<Value>(ms: number, send: (value: Value) => void): (value: Value) => void {
  let resting = false;
  let latest: [Value] | undefined;

  function flush(): void {
    resting = !!latest;
    if (!latest) return;
    send(...latest);
    latest = undefined;
    setTimeout(flush, ms);
  }

  return (value) => {
    latest = [value];
    if (!resting) flush();
  };
}
