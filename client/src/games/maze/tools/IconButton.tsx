import type { ComponentProps } from "preact";
import { Button, Icon } from "../../../shared/ui";
import { ICONS } from "./icons";

type Props = Omit<ComponentProps<typeof Button>, "icon"> & {
  icon: keyof typeof ICONS;
  label: string;
  /** The key that does the same. */
  shortcut?: string;
};

export function IconButton({ icon, label, shortcut, ...props }: Props) {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <Button look="quiet" class="maze-tool" title={title} aria-label={label} data-repeats {...props}>
      <Icon path={ICONS[icon]} />
    </Button>
  );
}

/** A line of a `Menu`. */
export function MenuItem({ icon, label, shortcut, ...props }: Props) {
  return (
    <Button look="quiet" class="maze-menu-item" aria-keyshortcuts={shortcut} {...props}>
      <Icon path={ICONS[icon]} />
      {label}
      {shortcut && <span aria-hidden="true">{shortcut}</span>}
    </Button>
  );
}
