const paths = {
  play: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  words: "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0zM15.5 15.5 20 20",
  review: "M5 20v-7M12 20V4M19 20V9",
  strategy: "M12 3v7M5 21v-7a4 4 0 0 1 4-4h6a4 4 0 0 1 4 4v7M12 10v11",
  undo: "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10",
  redo: "M16 5l4 4-4 4M20 9H9.5a5 5 0 0 0 0 10H14",
  link: "M9.5 14.5l5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  display: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19z",
  close: "M6 6l12 12M18 6 6 18",
  ban: "M20 12a8 8 0 1 1-16 0 8 8 0 0 1 16 0zM6.5 6.5l11 11",
  more: "M5 12h.5M11.75 12h.5M18.5 12h.5",
  book: "M12 6.5C10 5 7 4.5 4 5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V5c-3-.5-6 0-8 1.5zM12 6.5v13",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  erase: "M9 6h11v12H9l-5-6zM12 10l4 4M16 10l-4 4",
  check: "M4 13l5.5 5.5L20 6",
  elsewhere: "M7 7l-5 5 5 5M17 7l5 5-5 5M2 12h20",
  download: "M12 4v11M7.5 11 12 15.5 16.5 11M5 20h14",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  "aria-expanded"?: boolean;
  onClick: (event: MouseEvent) => void;
}

export function IconButton({ icon, label, ...button }: IconButtonProps) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...button}>
      <Icon name={icon} />
    </button>
  );
}
