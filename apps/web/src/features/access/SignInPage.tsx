import { call } from "@pitboard/contract";
import { type ReactNode, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { useWrite } from "../../data/use-write";
import { TextField } from "../../ui/Field";
import { FormPage } from "./FormPage";

export function SignInPage(): ReactNode {
  const [username, setUsername] = useState("");
  const [password, setPassword] = useState("");
  const navigate = useNavigate();
  const from: string = useLocation().state?.from ?? "/";
  const signIn = useWrite(
    () => call("POST /sessions", { body: { username, password } }),
    () => navigate(from, { replace: true }),
  );
  return (
    <FormPage
      title="Sign in"
      write={signIn}
      submitLabel="Sign in"
      footnote="Players need no account: ask a league admin for your team's link. If you have forgotten your password, the site admin can send you a link to set another."
    >
      <TextField
        label="Username"
        required
        autoComplete="username"
        autoCapitalize="none"
        value={username}
        onChange={setUsername}
      />
      <TextField
        label="Password"
        required
        type="password"
        autoComplete="current-password"
        value={password}
        onChange={setPassword}
      />
    </FormPage>
  );
}
