import { call } from "@pitboard/contract";
import { type ReactNode, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { useWrite } from "../../data/use-write";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { PageHeader } from "../../ui/PageHeader";
import { Refusal } from "../../ui/Refusal";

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
    <div className="narrow stack">
      <PageHeader title="Sign in" />
      <Card>
        <Form onSubmit={signIn.mutate}>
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
          <Refusal of={signIn} />
          <Button type="submit" variant="primary" busy={signIn.isPending}>
            Sign in
          </Button>
        </Form>
      </Card>
    </div>
  );
}
