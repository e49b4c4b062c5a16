import { useViewer } from "./viewer";

/** Where other people's phones reach Pitboard. On the Director's laptop that is not this page's own address. */
export function usePublicOrigin(): { origin: string; onlyHere: boolean } {
  const { origin = location.origin, onlyHere = false } = useViewer().data?.address ?? {};
  return { origin, onlyHere };
}
