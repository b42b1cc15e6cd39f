import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { t } from "../i18n/locale.ts";
import { type Route, route } from "../routes/router.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/feedback.tsx";
import { Page } from "../ui/layout.tsx";
import { Toasts } from "../ui/toast.tsx";
import { Navigation } from "./navigation.tsx";
import { loadScreen, type ScreenComponent } from "./screens.ts";
import { StorageNotice } from "./storage-notice.tsx";

function LazyScreen({ screen, params }: Route): VNode | null {
  const [loaded, setLoaded] = useState<{ Screen?: ScreenComponent; failure?: unknown }>({});
  const [crash] = useErrorBoundary((error) => console.error(error));
  useEffect(() => {
    loadScreen(screen).then(
      (Screen) => setLoaded({ Screen }),
      (failure: unknown) => setLoaded({ failure }),
    );
  }, [screen]);
  const error: unknown = crash ?? loaded.failure;
  if (!error) return loaded.Screen ? <loaded.Screen params={params} /> : null;
  return (
    <Page narrow>
      <Notice tone="bad">
        <p>{t.shell.failed}</p>
        <p class="small">{String(error)}</p>
      </Notice>
      <div class="row">
        <Button onClick={() => location.reload()}>{t.shell.reload}</Button>
      </div>
    </Page>
  );
}

export function App(): VNode {
  const { screen, params } = route.value;
  return (
    <>
      <Navigation current={screen} />
      <StorageNotice />
      <main data-screen={screen}>
        <h1 class="visually-hidden">{t.shell.screens[screen]}</h1>
        <LazyScreen key={screen} screen={screen} params={params} />
        <Toasts />
      </main>
    </>
  );
}
