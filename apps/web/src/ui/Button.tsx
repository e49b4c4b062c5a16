import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Link, type LinkProps } from "react-router";
import styles from "./Button.module.css";

export interface ButtonLook {
  /** A page has at most one primary button. */
  variant?: "primary" | "plain" | "quiet" | "danger";
  size?: "large";
  icon?: LucideIcon;
}

function look({ variant = "plain", size }: ButtonLook, className = ""): Record<string, string | undefined> {
  return { className: `${styles.button} ${className}`, "data-variant": variant, "data-size": size };
}

type ButtonProps = ButtonLook & ComponentProps<"button"> & { busy?: boolean };

export function Button({
  variant,
  size,
  icon: Icon,
  busy,
  className,
  children,
  onClick,
  ...props
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      // Not `disabled`, which would take the keyboard's focus away in the middle of a save.
      aria-disabled={busy || undefined}
      onClick={(event) => (busy ? event.preventDefault() : onClick?.(event))}
      {...look({ variant, size }, className)}
      {...props}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

/** For a download or another origin, pass `reloadDocument`. */
export function LinkButton({
  variant,
  size,
  icon: Icon,
  className,
  children,
  ...props
}: ButtonLook & LinkProps): ReactNode {
  return (
    <Link {...look({ variant, size }, className)} {...props}>
      {Icon && <Icon aria-hidden />}
      {children}
    </Link>
  );
}

export function IconButton({
  label,
  ...props
}: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return <Button variant="quiet" aria-label={label} title={label} data-icon-only {...props} />;
}
