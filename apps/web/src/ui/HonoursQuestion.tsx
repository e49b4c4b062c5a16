import { ApiError } from "@pitboard/contract";
import type { HonoursChoice } from "@pitboard/rules-core";
import { type ReactNode, useEffect, useState } from "react";
import { t } from "../language/words";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Question {
  text: string;
  answer(choice: HonoursChoice | undefined): void;
}

let show: ((question: Question) => void) | undefined;

/** Sends a change to a season. If it would unsettle a closed one's honours, the Director is asked, and it is sent again. */
export async function askingAboutHonours<Answer>(
  send: (honours?: HonoursChoice) => Promise<Answer>,
): Promise<Answer> {
  try {
    return await send();
  } catch (error) {
    const asked = error instanceof ApiError && error.violations.find(({ path }) => path === "honours");
    if (!asked) throw error;
    const choice = await new Promise<HonoursChoice | undefined>((answer) =>
      show?.({ text: asked.message, answer }),
    );
    if (!choice) throw new Error(t("ui.nothingWasChanged"));
    return send(choice);
  }
}

export function HonoursQuestion(): ReactNode {
  const [question, setQuestion] = useState<Question>();
  useEffect(() => {
    show = setQuestion;
  }, []);
  if (!question) return null;

  const answer = (choice?: HonoursChoice): void => {
    setQuestion(undefined);
    question.answer(choice);
  };
  return (
    <Dialog title={t("ui.changesSeasonsOutcome")} onClose={() => answer()}>
      <p>{question.text}</p>
      <div className="stack-tight">
        <Button variant="primary" onClick={() => answer("update")}>
          {t("ui.updateTheHonours")}
        </Button>
        <Button onClick={() => answer("keep")}>{t("ui.keepThemAwarded")}</Button>
      </div>
    </Dialog>
  );
}
