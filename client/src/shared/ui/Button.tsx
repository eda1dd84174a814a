import type { ComponentProps } from "preact";

type Props = Omit<ComponentProps<"button">, "class"> & {
  look?: "plain" | "primary" | "quiet" | "danger";
  class?: string;
};

/** With `aria-pressed` it shows as a switch that is on or off. */
export function Button({ look = "plain", class: extra = "", ...props }: Props) {
  return <button type="button" class={`button button-${look} ${extra}`} {...props} />;
}
