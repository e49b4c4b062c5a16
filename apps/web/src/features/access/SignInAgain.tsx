import { call } from "@pitboard/contract";
import { type ReactNode, useState } from "react";
import { useWrite } from "../../data/use-write";
import type { Viewer } from "../../data/viewer";
import { t } from "../../language/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { Refusal } from "../../ui/Refusal";
import { SignInFields } from "./SignInFields";

/** Signs in without leaving the page. */
export function SignInAgain({ account, link, onClose }: Viewer["lapsed"] & { onClose(): void }): ReactNode {
  const [credentials, setCredentials] = useState({ username: account?.username ?? "", password: "" });
  const signIn = useWrite(() => call("POST /sessions", { body: credentials }));
  return (
    <Dialog title={t("access.youBeenSigned")} onClose={onClose}>
      <p>{link ? t("access.browserNoLonger", { name: link.name }) : t("access.happensAfterSigning")}</p>
      <Form onSubmit={signIn.mutate}>
        <SignInFields value={credentials} onChange={setCredentials} />
        <Refusal of={signIn} />
        <Button type="submit" variant="primary" busy={signIn.isPending}>
          {t("ui.signIn")}
        </Button>
      </Form>
    </Dialog>
  );
}
