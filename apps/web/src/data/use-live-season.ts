import { type SeasonView, urlOf } from "@pitboard/contract";
import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { seasonKey } from "./season";

/** Two missed heartbeats: on bad Wi-Fi a connection dies without saying so. */
const SILENCE_MS = 35_000;
const RECONNECT_MS = 1500;

/** Refetches the season whenever it changes anywhere. Gives whether the line to the server is up. */
export function useLiveSeason(id: string): boolean {
  const client = useQueryClient();
  const [online, setOnline] = useState(true);

  useEffect(() => {
    let source: EventSource | undefined;
    let timer: number | undefined;
    let failures = 0;

    function hangUp(): void {
      source?.close();
      clearTimeout(timer);
    }

    function redial(): void {
      hangUp();
      // The server ends every stream now and then, so one break is not yet being offline.
      if (++failures > 1) setOnline(false);
      timer = setTimeout(connect, failures > 1 ? RECONNECT_MS : 0);
    }

    function hear({ data }: MessageEvent<string>): void {
      const shown = client.getQueryData<SeasonView>(seasonKey(id))?.revision ?? Number(data);
      if (failures > 1 || shown < Number(data)) void client.invalidateQueries({ queryKey: seasonKey(id) });
      failures = 0;
      setOnline(true);
      clearTimeout(timer);
      timer = setTimeout(redial, SILENCE_MS);
    }

    function connect(): void {
      hangUp();
      // A browser allows six connections to a host, so hidden tabs give theirs up.
      if (document.hidden) return;
      source = new EventSource(urlOf("GET /seasons/{id}/live", { params: { id } }));
      source.onmessage = hear;
      source.onerror = redial;
      timer = setTimeout(redial, SILENCE_MS);
    }

    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("visibilitychange", connect, { signal });
    window.addEventListener("online", connect, { signal });
    window.addEventListener("offline", redial, { signal });
    connect();
    return () => {
      listening.abort();
      hangUp();
    };
  }, [client, id]);

  return online;
}
