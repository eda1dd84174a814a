// The labelled fields of the options form.

interface Field {
  name: string;
  label: string;
}

interface SelectProps<Value> extends Field {
  options: readonly (readonly [value: Value, label: string])[];
  onChoose?(value: Value): void;
}

export function Select<Value extends string>({
  name,
  label,
  options,
  onChoose,
}: SelectProps<Value>) {
  return (
    <label class="gomoku-field">
      {label}
      <select name={name} onChange={(event) => onChoose?.(event.currentTarget.value as Value)}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface AmountProps extends Field {
  placeholder?: string;
  defaultValue?: string;
  step?: "any";
  required?: boolean;
}

export function Amount({ label, ...input }: AmountProps) {
  return (
    <label class="gomoku-field">
      {label}
      <input type="number" min={0} {...input} />
    </label>
  );
}

export function Check({ name, label }: Field) {
  return (
    <label class="gomoku-check">
      <input type="checkbox" name={name} /> {label}
    </label>
  );
}
