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

export function SetupPage(): ReactNode {
  const [account, setAccount] = useState({ name: "", username: "", password: "" });
  const secret = useLocation().hash.slice(1);
  const navigate = useNavigate();
  const create = useWrite(
    () => call("POST /setup", { body: { ...account, secret } }),
    () => navigate("/", { replace: true }),
  );
  const field = (name: keyof typeof account) => ({
    required: true,
    value: account[name],
    onChange: (value: string) => setAccount({ ...account, [name]: value }),
  });
  return (
    <div className="narrow stack">
      <PageHeader title="Create the admin account" />
      <Card>
        <Form onSubmit={create.mutate}>
          <TextField label="Your name" autoComplete="name" {...field("name")} />
          <TextField label="Username" autoComplete="username" autoCapitalize="none" {...field("username")} />
          <TextField label="Password" type="password" autoComplete="new-password" {...field("password")} />
          <Refusal of={create} />
          <Button type="submit" variant="primary" busy={create.isPending}>
            Create the account
          </Button>
        </Form>
      </Card>
    </div>
  );
}
