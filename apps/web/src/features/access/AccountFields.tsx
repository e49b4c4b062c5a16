import { PASSWORD_LENGTH } from "@pitboard/contract";
import type { ReactNode } from "react";
import { TextField } from "../../ui/Field";

export interface NewAccount {
  name: string;
  username: string;
  password: string;
}

export const BLANK_ACCOUNT: NewAccount = { name: "", username: "", password: "" };

interface Props<Value> {
  value: Value;
  onChange(value: Value): void;
}

export function AccountFields({ value, onChange }: Props<NewAccount>): ReactNode {
  const field = (name: keyof NewAccount): Props<string> => ({
    value: value[name],
    onChange: (text) => onChange({ ...value, [name]: text }),
  });
  return (
    <>
      <TextField label="Your name" required autoComplete="name" {...field("name")} />
      <UsernameField autoComplete="username" {...field("username")} />
      <NewPasswordField label="Password" {...field("password")} />
    </>
  );
}

export function UsernameField(props: Props<string> & { autoComplete: string }): ReactNode {
  return (
    <TextField
      label="Username"
      hint="For signing in: letters, digits, dots or dashes."
      required
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}

export function NewPasswordField(props: Props<string> & { label: string }): ReactNode {
  return (
    <TextField
      type="password"
      hint={`At least ${PASSWORD_LENGTH.min} characters.`}
      required
      minLength={PASSWORD_LENGTH.min}
      autoComplete="new-password"
      {...props}
    />
  );
}
