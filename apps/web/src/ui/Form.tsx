import type { ReactNode } from "react";

/** A stack of fields that the browser validates, and that submits without leaving the page. */
export function Form({ onSubmit, children }: { onSubmit(): void; children: ReactNode }): ReactNode {
  return (
    <form
      className="stack"
      // The browser cannot point at a fault that is folded away, and would say nothing at all.
      onInvalid={({ target, currentTarget }) => {
        for (
          let fold = (target as Element).closest("details");
          fold;
          fold = fold.parentElement?.closest("details") ?? null
        )
          fold.open = true;
        // Left to itself it shows one option of a question, with the others under the action bar.
        const first = currentTarget.querySelector(":is(input, select, textarea):invalid");
        const whole = first?.matches("[type=radio]") ? first.closest("fieldset") : first;
        if (first === target) whole?.scrollIntoView({ block: "center" });
      }}
      onSubmit={(event) => {
        event.preventDefault();
        // A dialog's form would otherwise submit the page's form too, through React's tree.
        event.stopPropagation();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
