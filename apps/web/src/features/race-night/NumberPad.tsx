import type { CSSProperties, ReactNode } from "react";
import { Button } from "../../ui/Button";
import styles from "./NumberPad.module.css";

interface Props {
  label: string;
  from: number;
  to: number;
  columns?: number;
  value: number | undefined;
  onChange(value: number): void;
  isDisabled?(value: number): boolean;
}

/** A die's faces or a few small numbers, each one tap away, with no keyboard to cover the answer. */
export function NumberPad({ label, from, to, columns, value, onChange, isDisabled }: Props): ReactNode {
  const numbers = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  return (
    <fieldset>
      <legend className={styles.legend}>{label}</legend>
      <div className={styles.pad} style={{ "--columns": columns ?? numbers.length } as CSSProperties}>
        {numbers.map((number) => (
          <Button
            key={number}
            aria-pressed={number === value}
            disabled={isDisabled?.(number)}
            onClick={() => onChange(number)}
          >
            {number}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
