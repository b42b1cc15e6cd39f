import { expose, transferHandlers } from "comlink";
import { InputError } from "../../base/errors.ts";
import { faultOf } from "../../base/particulars.ts";

/** Comlink's `expose`, except that a thrown `InputError` keeps what the page needs to word it. */
export function serve(api: object, endpoint?: MessagePort): void {
  const thrown = transferHandlers.get("throw");
  if (thrown) {
    transferHandlers.set("throw", {
      ...thrown,
      serialize(wrapped) {
        const { value } = wrapped as { value: unknown };
        return value instanceof InputError
          ? [{ isError: true, value: faultOf(value) }, []]
          : thrown.serialize(wrapped);
      },
    });
  }
  expose(api, endpoint);
}
