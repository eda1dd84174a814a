import type { Signal } from "@preact/signals";

export function Switch({ choice, label }: { choice: Signal<boolean>; label: string }) {
  return (
    <label class="gomoku-check">
      <input
        type="checkbox"
        checked={choice.value}
        onChange={(event) => {
          choice.value = event.currentTarget.checked;
        }}
      />
      {label}
    </label>
  );
}
