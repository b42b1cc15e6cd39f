import { useEffect, useState } from "preact/hooks";
import { libraryVersion } from "./status.ts";

/**
 * Reads from the library, and again whenever any tab changes it. `undefined` until the first answer for `key`,
 * which names what `load` reads.
 */
export function useStored<T>(key: string, load: () => Promise<T>): T | undefined {
  const [answer, setAnswer] = useState<{ key: string; value: T }>();
  const version = libraryVersion.value;
  useEffect(() => {
    let wanted = true;
    void load().then((value) => wanted && setAnswer({ key, value }));
    return () => {
      wanted = false;
    };
  }, [key, version]);
  return answer?.key === key ? answer.value : undefined;
}
