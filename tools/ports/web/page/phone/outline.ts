// A screen as parts. src/app/hosts/phone/outline.rs has the other side, and says what each is.

/** In cells of the screen. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Outline {
  depth: number;
  opened: number;
  is_page: boolean;
  stage: Panel | null;
  aside: Area | null;
  notice: Line | null;
  messages: Line[];
  panels: Panel[];
  caption: Line[];
  buttons: Button[];
  typing: Typing | null;
}

export interface Panel {
  figure: Area | null;
  title: string;
  lines: Line[];
}

export interface Line {
  fields: Field[];
  note: Field[];
  paper: string;
  area: Area | null;
  is_button: boolean;
  is_chosen: boolean;
}

export interface Field {
  spans: { text: string; ink: string; paper: string | null }[];
  columns: number | null;
}

export interface Button {
  action: string;
  key: string;
  label: string;
  spoken: string;
}

export interface Typing {
  label: string;
  text: string;
  most_letters: number;
  is_address: boolean;
}
