import type { VNode } from "preact";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";

/** Strokes on a 24×24 grid. */
const PATHS = {
  play: `${RING}M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10z`,
  learn: "M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 11.5v5c3 2.7 8 2.7 11 0v-5M21.5 9.5v6",
  star: "M12 3l2.8 5.9 6.2.9-4.5 4.5 1.1 6.4-5.6-3.1-5.6 3.1 1.1-6.4L3 9.8l6.2-.9z",
  analysis: "M4 4v16h16M8 15l3.5-5 3.5 3 5-7",
  library: "M4 4h4v16H4zM8 7h4v13H8zM14 7l3.8-1 3.4 13-3.8 1z",
  drills: "M20.5 9A9 9 0 1 1 15 3.5M16.5 12A4.5 4.5 0 1 1 12 7.5M12 12l8-8",
  openings: "M12 21v-8M12 13L6 8V3M12 13l6-5V3M6 8L3 5M18 8l3-3",
  endgames: "M5 5h14v14H5zM5 5l14 14M19 5L5 19",
  progress: "M4 20h16M7 16v-4M12 16V8M17 16V4",
  queens: "M6 20h12M6 16.5L3.5 7l5 4L12 4l3.5 7 5-4L18 16.5z",
  lab: "M9 3h6M10 3v6l-5.5 10a1.4 1.4 0 0 0 1.2 2h12.6a1.4 1.4 0 0 0 1.2-2L14 9V3M7 15h10",
  settings:
    "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  about: `${RING}M12 11v5.5M12 7.7v.1`,
  coach: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  menu: "M4 7h16M4 12h16M4 17h16",
  dots: "M5 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2zM12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2zM19 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2z",
  first: "M6 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M18 6v12M7 6l6 6-6 6",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  start: "M8 5v14l11-7z",
  pause: "M8.5 5v14M15.5 5v14",
  stop: "M6.5 6.5h11v11h-11z",
  restart: "M4 5v5h5M4.5 10A8 8 0 1 1 5 16",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  mirror: "M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z",
  move: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7",
  hint: "M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8.5z",
  flag: "M5 21V4M5 5c5-3 8 3 14 0v9c-6 3-9-3-14 0",
  draw: "M4 6l2.5-2v7.5M16 4.5l-8 15M15.5 14.5c.5-2.5 5-2.5 4.5.5-.3 1.7-3 3-4.5 5h5",
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
  folder: "M3 5h6l2 3h10v11H3z",
  image: "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9v.1",
  comment: "M4 5h16v11H10l-4 4v-4H4z",
  book: "M12 6c-2-1.5-5-2-8-1.5v13c3-.5 6 0 8 2 2-2 5-2.5 8-2v-13c-3-.5-6 0-8 1.5v13",
  eye: "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  warning: "M12 4L2.5 20h19zM12 10v4.5M12 17.2v.1",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  muted: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 20c1-6.5 13-6.5 14 0",
  computer: "M7 7h10v10H7zM10 4v3M14 4v3M10 17v3M14 17v3M4 10h3M4 14h3M17 10h3M17 14h3",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
