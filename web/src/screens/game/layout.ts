import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const SHORT_REM = 30;

/**
 * Whether there is room side by side, and whether there is too little for parts that scroll by themselves.
 * A media query cannot tell, since it does not know the app's own text size.
 */
export function useRoom(wideRem: number) {
  const measure = () => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    return { wide: innerWidth >= wideRem * rem, short: innerHeight < SHORT_REM * rem };
  };
  const [room, setRoom] = useState(measure);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      const next = measure();
      setRoom((last) => (last.wide === next.wide && last.short === next.short ? last : next));
    });
    for (const gauge of [document.body, ...document.querySelectorAll(".rem-gauge")]) observer.observe(gauge);
    return () => observer.disconnect();
  }, []);
  return room;
}

const SLACK_PX = 12;

/**
 * Where the instructions and a tall control do not fit together, the instructions are set closer, twice, and then the
 * state gives way. If that is not enough, their column scrolls as one, from the top at each turn.
 * Gives a way to scroll on, for as long as the question covers an instruction.
 */
export function useColumn(column: RefObject<HTMLElement | null>, turn: unknown[]): (() => void) | undefined {
  const [isCovered, setIsCovered] = useState(false);
  useLayoutEffect(() => {
    const box = column.current;
    const dock = box?.querySelector<HTMLElement>(".dock");
    if (!box || !dock) return;
    const feed = box.querySelector(".feed");
    const measure = () => {
      const covered = (feed?.getBoundingClientRect().bottom ?? 0) - dock.getBoundingClientRect().top;
      setIsCovered(covered > SLACK_PX);
    };
    const follow = () => {
      for (const levels of ["1", "1 2", "1 2 3"]) {
        const isCloser = levels > (box.dataset.dense ?? "");
        if (isCloser && box.scrollHeight > box.clientHeight) box.dataset.dense = levels;
      }
      dock.style.setProperty("--dock-height", `${dock.offsetHeight}px`);
      measure();
    };
    // Whoever begins to answer has done with the instructions, and needs the rest of the control.
    const reveal = ({ target }: Event) => {
      if (!(target instanceof Element && target.closest(".answer"))) return;
      // The tap may make the control taller.
      requestAnimationFrame(() => dock.offsetHeight > box.clientHeight || box.scrollTo(0, box.scrollHeight));
    };
    box.scrollTop = 0;
    delete box.dataset.dense;
    // The state has chosen its rows by the last step's density.
    for (const row of box.querySelectorAll<HTMLElement>(".state:not(.squeezed) [hidden]")) row.hidden = false;
    follow();
    const observer = new ResizeObserver(follow);
    for (const each of [dock, box]) observer.observe(each);
    box.addEventListener("scroll", measure);
    dock.addEventListener("click", reveal, true);
    return () => {
      dock.removeEventListener("click", reveal, true);
      observer.disconnect();
      box.removeEventListener("scroll", measure);
    };
  }, turn);
  const scroll = () => column.current?.scrollBy({ top: column.current.clientHeight * 0.6 });
  return isCovered ? scroll : undefined;
}
