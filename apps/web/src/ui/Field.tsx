import { type ComponentProps, type ReactNode, useId } from "react";
import styles from "./Field.module.css";

interface Labelled {
  label: string;
  hint?: ReactNode;
  /** For a control whose row already says what it is. Screen readers still get the label. */
  hideLabel?: boolean;
}

type Control = { id: string; className?: string; "aria-describedby"?: string };

function Field({
  label,
  hint,
  hideLabel,
  children,
}: Labelled & { children(control: Control): ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={hideLabel ? "visually-hidden" : styles.label}>
        {label}
      </label>
      {children({ id, className: styles.control, "aria-describedby": hint ? `${id}hint` : undefined })}
      {hint && (
        <div id={`${id}hint`} className="muted small">
          {hint}
        </div>
      )}
    </div>
  );
}

type TextProps<Element extends "input" | "textarea" | "select"> = Labelled &
  Omit<ComponentProps<Element>, "onChange"> & { onChange?(value: string): void };

export function TextField({
  label,
  hint,
  hideLabel,
  onChange,
  suggestions,
  ...input
}: TextProps<"input"> & { suggestions?: readonly string[] }): ReactNode {
  return (
    <Field label={label} hint={hint} hideLabel={hideLabel}>
      {(control) => (
        <>
          <input
            {...control}
            list={suggestions && `${control.id}list`}
            onChange={({ target }) => onChange?.(target.value)}
            {...input}
          />
          {suggestions && (
            <datalist id={`${control.id}list`}>
              {[...new Set(suggestions)].map((suggestion) => (
                <option key={suggestion} value={suggestion} />
              ))}
            </datalist>
          )}
        </>
      )}
    </Field>
  );
}

export function TextArea({ label, hint, hideLabel, onChange, ...input }: TextProps<"textarea">): ReactNode {
  return (
    <Field label={label} hint={hint} hideLabel={hideLabel}>
      {(control) => <textarea {...control} onChange={({ target }) => onChange?.(target.value)} {...input} />}
    </Field>
  );
}

type NumberProps = Omit<TextProps<"input">, "onChange" | "value"> & {
  value: number | undefined;
  onChange(value: number | undefined): void;
};

export function NumberField({ value, onChange, ...props }: NumberProps): ReactNode {
  return (
    <TextField
      type="number"
      value={value ?? ""}
      onChange={(text) => onChange(text ? Number(text) : undefined)}
      {...props}
    />
  );
}

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

type SelectProps<Value extends string> = Omit<TextProps<"select">, "onChange" | "value"> & {
  options: readonly Option<Value>[];
  /** The label of the choice that means "none". */
  none?: string;
  value: Value | undefined;
  onChange(value: Value | undefined): void;
};

export function SelectField<Value extends string>(props: SelectProps<Value>): ReactNode {
  const { label, hint, hideLabel, options, none, value, onChange, ...select } = props;
  return (
    <Field label={label} hint={hint} hideLabel={hideLabel}>
      {(control) => (
        <select
          {...control}
          value={value ?? ""}
          onChange={({ target }) => onChange((target.value || undefined) as Value | undefined)}
          {...select}
        >
          {none !== undefined && <option value="">{none}</option>}
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

type CheckboxProps = Omit<ComponentProps<"input">, "onChange"> & {
  label: ReactNode;
  onChange(checked: boolean): void;
};

export function Checkbox({ label, onChange, ...input }: CheckboxProps): ReactNode {
  return (
    <label className={styles.checkbox}>
      <input type="checkbox" onChange={({ target }) => onChange(target.checked)} {...input} />
      <span>{label}</span>
    </label>
  );
}
