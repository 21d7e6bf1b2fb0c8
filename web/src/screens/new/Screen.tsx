import { useEffect } from "preact/hooks";
import { startGame } from "../../games/games";
import { language } from "../../i18n/i18n";
import { address, type Route } from "../../shell/address";
import { reportError } from "../../shell/error-text";
import { go } from "../../shell/router";
import { Page } from "../../ui";

export default function SetUp({ path: [game = ""], query }: Route) {
  useEffect(() => {
    const rules = { game, level: query.get("level"), variants: query.getAll("variant") };
    const seed = query.has("seed") ? Number(query.get("seed")) : null;
    startGame({ rules, seed, lang: query.get("lang") ?? language.value }).then(
      (id) => go(address(["game", id]), { replace: true }),
      reportError,
    );
  }, [game, query]);
  return <Page title={game} back="#/" />;
}
