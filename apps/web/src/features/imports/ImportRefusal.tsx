import { ApiError } from "@pitboard/contract";
import { isWaivable, LIMITS } from "@pitboard/rules-core";
import { type ReactNode, useState } from "react";
import type { Write } from "../../data/use-write";
import { t } from "../../language/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Refusal } from "../../ui/Refusal";

/** Why an import was refused. The preview has checked every rule but the bans, which only the league's order settles. */
export function ImportRefusal({ of: save }: { of: Write<string | undefined> }): ReactNode {
  const [reason, setReason] = useState<string>();
  const violations = save.error instanceof ApiError ? save.error.violations : [];
  const banned = violations.length > 0 && violations.every(({ rule }) => rule && isWaivable(rule));
  const waive = (): void => {
    save.mutate(reason);
    setReason(undefined);
  };
  return (
    <>
      <Refusal of={save} action={banned && <Button onClick={() => setReason("")}>{t("ui.waive")}</Button>} />
      {reason !== undefined && (
        <Dialog title={t("ui.waiveTheRule")} onClose={() => setReason(undefined)}>
          <Form onSubmit={waive}>
            <p>{t("import.season.ban")}</p>
            <TextField
              label={t("ui.reason")}
              hint={t("ui.historyReportShow")}
              required
              maxLength={LIMITS.reasonLength}
              value={reason}
              onChange={setReason}
            />
            <Button type="submit" variant="primary">
              {t("ui.waiveGoAhead")}
            </Button>
          </Form>
        </Dialog>
      )}
    </>
  );
}
