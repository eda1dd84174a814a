import type { ComponentChildren } from "preact";
import type { Size } from "../model/grid";
import { t } from "../texts";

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

export function SizeFields({ size, set }: { size: Size; set(size: Size): void }) {
  return (
    <>
      {(["width", "height"] as const).map((side) => (
        <NumberField
          key={side}
          label={t(side)}
          value={size[side]}
          min={2}
          max={2048}
          set={(tiles) => set({ ...size, [side]: tiles })}
        />
      ))}
    </>
  );
}
