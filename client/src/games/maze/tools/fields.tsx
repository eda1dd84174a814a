import type { ComponentChildren } from "preact";
import { Refusal } from "../../../shared/net/refusal";
import type { Size } from "../model/grid";
import { t } from "../texts";
import { number } from "../words";

const MAX_SIDE = 2048;

interface CheckProps {
  label: string;
  detail?: string;
  on: boolean;
  disabled?: boolean;
  set(on: boolean): void;
}

export function Check({ label, detail, on, disabled, set }: CheckProps) {
  return (
    <label class="maze-check">
      <input
        type="checkbox"
        checked={on}
        disabled={disabled}
        onChange={({ currentTarget }) => {
          // The box shows `on` alone, so a refused change leaves no tick behind.
          currentTarget.checked = on;
          set(!on);
        }}
      />
      <span>
        {label}
        {detail && <small class="muted">{detail}</small>}
      </span>
    </label>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="maze-field">
      <span class="muted">{label}</span>
      {children}
    </label>
  );
}

interface NumberProps {
  label: string;
  /** NaN while the field is empty. */
  value: number;
  min: number;
  max: number;
  set(value: number): void;
}

export function NumberField({ label, value, set, ...range }: NumberProps) {
  return (
    <Field label={label}>
      <input
        type="number"
        inputMode="numeric"
        required
        value={Number.isNaN(value) ? "" : value}
        onInput={(event) => set(event.currentTarget.valueAsNumber)}
        {...range}
      />
    </Field>
  );
}

/** Refuses in the page's language and by the field's name, which the browser's own check would not. */
export function requireWhole(field: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new Refusal("bad_request", t("wholeNumber", { field, min: number(min), max: number(max) }));
}

export function requireSize(size: Size, min: number): void {
  for (const side of ["width", "height"] as const) requireWhole(t(side), size[side], min, MAX_SIDE);
}

export function SizeFields({ size, min, set }: { size: Size; min: number; set(size: Size): void }) {
  return (
    <>
      {(["width", "height"] as const).map((side) => (
        <NumberField
          key={side}
          label={t(side)}
          value={size[side]}
          min={min}
          max={MAX_SIDE}
          set={(tiles) => set({ ...size, [side]: tiles })}
        />
      ))}
    </>
  );
}
