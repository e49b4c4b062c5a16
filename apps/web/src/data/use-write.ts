import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";

export type Write<Input = void, Output = unknown> = UseMutationResult<Output, Error, Input>;

/** A write that is done only once everything on screen has caught up with it. */
export function useWrite<Input = void, Output = unknown>(
  send: (input: Input) => Promise<Output>,
  onDone?: (output: Output, input: Input) => void,
): Write<Input, Output> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: send,
    async onSuccess(output, input) {
      await client.invalidateQueries();
      onDone?.(output, input);
    },
  });
}
