import "./coach.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeFailure } from "../../i18n/faults.ts";
import { replaceRoute, type ScreenProps } from "../../routes/router.ts";
import { receive } from "./arrival.ts";
import { Assignment } from "./assignment.tsx";
import { Missing } from "./frame.tsx";
import { unpackParcel } from "./parcels.ts";
import { Sent } from "./sent.tsx";
import { Tools } from "./tools.tsx";

/** Stores what a link holds, and gives way to its page. */
function Arrival({ code }: { code: string }): VNode | null {
  const [failure, setFailure] = useState<unknown>();
  useEffect(() => {
    let wanted = true;
    const open = async (): Promise<Record<string, string>> => receive(unpackParcel(code));
    open().then((page) => wanted && replaceRoute("coach", page), setFailure);
    return () => {
      wanted = false;
    };
  }, []);
  return failure ? <Missing why={describeFailure(failure)} /> : null;
}

export function Screen({ params }: ScreenProps): VNode {
  const [code, sent, solve] = [
    params.get("homework") ?? params.get("result"),
    params.get("sent"),
    params.get("solve"),
  ];
  if (code !== null) return <Arrival key={code} code={code} />;
  if (sent !== null) return <Sent key={sent} id={sent} />;
  if (solve !== null) return <Assignment key={solve} id={solve} number={Number(params.get("n"))} />;
  return <Tools params={params} />;
}
