import { Sentence } from "../../controls";
import type { EventView } from "../../engine/bridge";
import { useStore } from "../../shell/store";
import { remembered } from "../../storage/preferences";
import { Asides, Events } from "./Events";
import { messages } from "./messages";
import type { Table } from "./table";

const GAMES_KEPT = 10;
const ticks = remembered("ticks", { games: [] as [string, number[]][] });

const instructionsOf = ({ view }: Table): EventView[] =>
  view.recent.find(({ number }) => number === 0)?.events.filter(({ kind }) => kind === "say") ?? [];

export function useTicks(table: Table) {
  const { id } = table.game;
  const { games } = useStore(ticks);
  const ticked = games.find(([game]) => game === id)?.[1] ?? [];
  const every = instructionsOf(table).map((_, at) => at);
  const set = (places: number[]) =>
    ticks.update({ games: [...games.filter(([game]) => game !== id).slice(1 - GAMES_KEPT), [id, places]] });
  return {
    ticked,
    set,
    left: every.filter((at) => !ticked.includes(at)).length,
    count: every.length,
    tickAll: () => set(every),
  };
}

/** What the rules say before the first question, as a list to tick off. */
export function SetUpList({ table, events }: { table: Table; events: EventView[] }) {
  const t = messages.use();
  const { ticked, set } = useTicks(table);
  const instructions = instructionsOf(table);
  const toggle = (at: number) => set(ticked.includes(at) ? ticked.filter((each) => each !== at) : [...ticked, at]);
  return (
    <>
      {instructions.length > 0 && (
        <div class="set-up-list">
          <h2>{t.setUp}</h2>
          <ul class="plain-list">
            {instructions.map(({ text, parts, help }, at) => (
              <li key={at}>
                <label>
                  <input type="checkbox" checked={ticked.includes(at)} onChange={() => toggle(at)} />
                  <span>
                    <Sentence text={text} parts={parts} />
                  </span>
                </label>
                <Asides onHelp={help && (() => table.open({ sheet: "help", help }))} />
              </li>
            ))}
          </ul>
        </div>
      )}
      <Events events={events.filter(({ kind }) => kind !== "say")} />
    </>
  );
}
