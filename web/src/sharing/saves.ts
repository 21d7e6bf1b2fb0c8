import { listGames, readGame, type StoredGame } from "../storage/games";

export async function storedSaves(): Promise<StoredGame[]> {
  const games = await Promise.all((await listGames()).map(({ id }) => readGame(id)));
  return games.filter((game) => game !== undefined);
}
