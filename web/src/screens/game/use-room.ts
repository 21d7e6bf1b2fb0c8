import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const WIDE_REM = 48;
const SHORT_REM = 30;

/** In rem, which a media query cannot do: it does not know the app's own text size. */
function measure() {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return { wide: innerWidth >= WIDE_REM * rem, short: innerHeight < SHORT_REM * rem };
}

/** Whether there is room for three columns, and whether there is too little for parts that scroll by themselves. */
export function useRoom(...watched: RefObject<HTMLElement | null>[]) {
  const [room, setRoom] = useState(measure);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      const next = measure();
      setRoom((last) => (last.wide === next.wide && last.short === next.short ? last : next));
    });
    for (const { current } of watched) if (current) observer.observe(current);
    return () => observer.disconnect();
  }, []);
  return room;
}
