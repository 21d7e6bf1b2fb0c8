import { worksOffline } from "../../shell/offline";
import { useAsked } from "../../shell/use-asked";
import { Page } from "../../ui";
import { Appearance } from "./Appearance";
import { messages } from "./messages";

export default function Settings() {
  const t = messages.use();
  const stored = useAsked("", worksOffline);
  return (
    <Page title={t.settings} back="#/">
      <div class="card">
        <Appearance />
      </div>
      <section class="stack">
        <h2>{t.about}</h2>
        <p aria-busy={stored.pending}>{stored.result ? t.offline : t.online}</p>
        <p>{t.private}</p>
        <p>{t.translated}</p>
      </section>
      <section class="stack small">
        <h2>{t.credits}</h2>
        <p>
          {t.gameIcons}: <a href="https://game-icons.net">game-icons.net</a> (
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>)
        </p>
        <p>
          {t.libraries}: Pyodide, CPython, Tabler Icons, Preact, CodeMirror, Lezer, Workbox, Comlink, fflate, idb, uqr,
          xz-decompress, Lark, PyYAML, jsonschema, jsonschema-specifications, referencing, attrs, openpyxl, et-xmlfile,
          charset-normalizer
        </p>
        <p>
          <a href="licences.txt" target="_blank" rel="noopener">
            {t.licences}
          </a>
        </p>
      </section>
    </Page>
  );
}
