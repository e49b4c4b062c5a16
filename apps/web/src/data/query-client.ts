import { ApiError } from "@pitboard/contract";
import { QueryClient } from "@tanstack/react-query";

const isRefusal = (error: Error): boolean =>
  error instanceof ApiError && error.status >= 400 && error.status < 500;

export const queryClient = new QueryClient({
  defaultOptions: {
    // "always": a laptop on a home network with no internet says that it is offline, yet reaches Pitboard.
    queries: {
      networkMode: "always",
      staleTime: 5000,
      retry: (failures, error) => failures < 2 && !isRefusal(error),
    },
    mutations: { networkMode: "always" },
  },
});
