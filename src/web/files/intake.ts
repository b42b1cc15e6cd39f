function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("input:not([type=checkbox]), textarea") !== null;
}

/** Opens what a drop or a paste carries. False if it carries nothing to open. */
function receive(data: DataTransfer | null, target: EventTarget | null): boolean {
  const dropped = [...(data?.files ?? [])];
  const text = isField(target) ? "" : (data?.getData("text/plain") ?? "");
  if (dropped.length === 0 && text.trim() === "") return false;
  const entries = [...(data?.items ?? [])]
    .filter(({ kind }) => kind === "file")
    .map((item) => item.webkitGetAsEntry());
  void import("./open.ts").then(({ openDropped, openText }) =>
    dropped.length > 0 ? openDropped(dropped, entries) : openText(text),
  );
  return true;
}

/** Lets the user drop or paste games onto any screen. */
export function acceptGames(): void {
  let fromThisPage = false;
  addEventListener("dragstart", () => {
    fromThisPage = true;
  });
  addEventListener("dragend", () => {
    fromThisPage = false;
  });
  addEventListener("dragover", (event) => {
    if (!fromThisPage) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!fromThisPage && receive(event.dataTransfer, event.target)) event.preventDefault();
  });
  addEventListener("paste", (event) => {
    if (!isField(event.target) && receive(event.clipboardData, event.target)) event.preventDefault();
  });
}
