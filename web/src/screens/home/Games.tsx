import playIcon from "icon:player-play";
import trashIcon from "icon:trash";
import { useEffect, useState } from "preact/hooks";
import { addResults, deleteGame, exportGame } from "../../games/games";
import { useLanguage } from "../../i18n/i18n";
import { GameBadge } from "../../library/GameBadge";
import type { OfferedGame } from "../../library/offered";
import { address } from "../../shell/address";
import { reportError } from "../../shell/error-text";
import { type GameSummary, readGame, writeGame } from "../../storage/games";
import { Button, Icon } from "../../ui";
import { NextLevel } from "../end/NextLevel";
import { messages } from "./messages";
import { Export, Menu, offerUndo } from "./Row";
import { recordsOf, whenText } from "./summaries";

interface GamesProps {
  games: GameSummary[];
  entries: OfferedGame[];
}

const SHOWN_AT_FIRST = 3;
const SCORES_SHOWN = 5;
const joined = (parts: unknown[]) => parts.filter(Boolean).join(" · ");
const entryOf = (entries: OfferedGame[], game: string) => entries.find(({ id }) => id === game);
const standing = ({ progress, level, variants }: GameSummary) =>
  joined([...progress.map(({ label, value }) => value !== 0 && `${label} ${value}`), level?.label, ...variants]);

async function deleteUndoably({ id, title }: GameSummary): Promise<void> {
  const t = messages.now();
  const stored = await readGame(id);
  await deleteGame(id);
  if (stored) offerUndo(t.gameDeleted(title), () => writeGame(stored, null));
}

function GameMenu({ game }: { game: GameSummary }) {
  const t = messages.use();
  const when = whenText(game.played, useLanguage());
  const about = joined([game.ending?.text, standing(game), when]);
  return (
    <Menu label={t.moreFor(`${game.title}, ${when}`)} title={game.title} about={about}>
      <Export label={t.exportGame} run={() => exportGame(game.id)} />
      <p class="quiet small">{t.exportAbout}</p>
      <Button kind="danger" icon={trashIcon} onClick={() => deleteUndoably(game).catch(reportError)}>
        {t.deleteGame}
      </Button>
    </Menu>
  );
}

function GameRows({ games, entries }: GamesProps) {
  const t = messages.use();
  const language = useLanguage();
  const [showsAll, setShowsAll] = useState(false);
  if (games.length === 0) return null;
  return (
    <>
      <ul class="plain-list home-rows listed">
        {(showsAll ? games : games.slice(0, SHOWN_AT_FIRST)).map((game) => {
          const { ending, level, variants } = game;
          const when = whenText(game.played, language);
          const totals = ending?.scores.map(({ title, total }) => `${title}: ${total}`) ?? [];
          const scores = ending?.result ? [ending.result.text] : totals;
          return (
            <li key={game.id}>
              <a class="home-row" href={address(["game", game.id])}>
                <b>{entryOf(entries, game.game)?.title ?? game.title}</b>{" "}
                <span>{ending ? ending.text : standing(game)}</span>{" "}
                {scores.length > 0 && <span class="small">{joined(scores)} </span>}
                <span class="quiet small">{ending ? joined([when, level?.label, ...variants]) : when}</span>
              </a>
              <GameMenu game={game} />
            </li>
          );
        })}
      </ul>
      {games.length > SHOWN_AT_FIRST && (
        <Button kind="plain" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t.showFewer : t.showAll(games.length)}
        </Button>
      )}
    </>
  );
}

export function GamesInPlay({ games, entries }: GamesProps) {
  const t = messages.use();
  const language = useLanguage();
  const [last, ...others] = games.filter(({ ending }) => !ending);
  if (!last) return null;
  const entry = entryOf(entries, last.game);
  return (
    <section class="home-part stack">
      <h2 class="visually-hidden">{t.inPlay}</h2>
      <div class="home-last">
        <a class="stack loose" href={address(["game", last.id])}>
          <span class="home-last-game beside">
            <GameBadge title={last.title} entry={entry} />
            <span>
              <b>{entry?.title ?? last.title}</b> <span>{standing(last)}</span>{" "}
              <span class="small">{whenText(last.played, language)}</span>
            </span>
          </span>{" "}
          <span class="home-go-on beside">
            <Icon path={playIcon} />
            {t.goOn}
          </span>
        </a>
        <GameMenu game={last} />
      </div>
      <GameRows games={others} entries={entries} />
    </section>
  );
}

export function PastGames({ games, entries }: GamesProps) {
  const t = messages.use();
  const language = useLanguage();
  const finished = games.filter(({ ending }) => ending);
  useEffect(() => void addResults(finished, language), [finished.length]);
  if (finished.length === 0) return null;
  return (
    <>
      <section class="home-part stack">
        <h2>{t.record}</h2>
        <div class="tiles">
          {recordsOf(finished).map(({ game, title, levels }) => (
            <div key={game} class="card home-record">
              <h3>{entryOf(entries, game)?.title ?? title}</h3>
              <dl>
                {levels.map(({ level, played, wins, yours, usual }) => (
                  <div key={level} class="row">
                    <dt>
                      <b>{level ?? t.played(played)}</b>
                      <span class="quiet small">
                        {joined([level && t.played(played), usual !== null && t.usual(usual)])}
                      </span>
                      {yours.length > 0 && (
                        <span class="small">
                          {t.yourScores(yours.slice(0, SCORES_SHOWN).join(", "), Math.max(...yours))}
                        </span>
                      )}
                    </dt>
                    <dd class="row close">
                      <span class="visually-hidden">{wins.length > 0 && t.wins}</span>
                      {wins.map(({ label, count }) => (
                        <span key={label} class="home-wins">
                          <span class="small">{label}</span> <b>{count}</b>{" "}
                        </span>
                      ))}
                    </dd>
                  </div>
                ))}
              </dl>
              <NextLevel game={game} />
            </div>
          ))}
        </div>
      </section>
      <section class="home-part stack">
        <h2>{t.past}</h2>
        <GameRows games={finished} entries={entries} />
      </section>
    </>
  );
}
