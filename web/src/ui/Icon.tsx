import gameIcons from "virtual:game-icons";

/** One of the app's own icons: `import undo from "icon:arrow-back-up"` takes any of Tabler's outline icons. */
export function Icon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={path}
        fill="none"
        stroke="currentColor"
        stroke-width="2"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}

/** An icon that a ruleset names, from schema/icons.json. */
export function GameIcon({ name }: { name: string }) {
  const isOutline = gameIcons.outlines.includes(name);
  if (!isOutline && !gameIcons.pictures.includes(name)) return null;
  return (
    <svg class="icon" aria-hidden="true">
      <use href={`${gameIcons.folder}/${isOutline ? "outlines" : name}.svg#${name}`} />
    </svg>
  );
}
