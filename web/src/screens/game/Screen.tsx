import { useGame } from "../../games/games";
import type { Route } from "../../shell/address";
import { errorText } from "../../shell/error-text";
import { Notice, notify, Page } from "../../ui";

export default function GameScreen({ path: [id = ""] }: Route) {
  const { view, events, waiting, error, act } = useGame(id);
  const send = async (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const line = String(new FormData(form).get("line"));
    form.reset();
    const refusal = (await act({ line }))?.refusal;
    if (refusal) notify({ tone: "warning", text: refusal.text });
  };
  return (
    <Page title={view?.title ?? "Automa"} back="#/">
      {error !== undefined && <Notice tone="danger">{errorText(error)}</Notice>}
      <pre>{events.map((event) => event.text).join("\n")}</pre>
      {view && (
        <form onSubmit={send} data-question={view.question?.id ?? ""} aria-busy={waiting}>
          <label class="stack">
            {view.question?.text ?? view.ending?.text}
            <input name="line" autocomplete="off" />
          </label>
        </form>
      )}
    </Page>
  );
}
