/** The JSON of the server's API, as docs/http-api.md describes it. Empty fields are left out. */

export interface Look { name: string; letter: string; form: "disc" | "cross" | "ring"; colour: string }
export interface Piece { side: number; kind: string; symbol?: string; art?: string; rotation?: number }
export interface Stack { piled: boolean; pieces: { piece: Piece; x: number; y: number; scale: number }[] }
export interface Layer { path?: string; width?: number; text?: string; size?: number; colours: string[] }
export interface Area { corners: { x: number; y: number }[]; colour: string }

export interface Place {
  cell: string;
  x: number;
  y: number;
  shape: "square" | "dark-square" | "crossing" | "star" | "hexagon" | "pit" | "tile" | "hole" | "edge" | "tray";
  piece?: Piece;
  text?: string;
  caption?: string;
  marks?: string[];
  /** The game's own words for some of the marks. */
  meanings?: Record<string, string>;
  target?: string;
  width?: number;
  height?: number;
  colour?: string;
  bar?: Line;
  stack?: Stack;
}

export interface Line { x1: number; y1: number; x2: number; y2: number; owner?: number }
export interface Label { text: string; x: number; y: number; size: number }
export interface Counter { side?: number; name: string; value: string }

export interface Scene {
  surface: "wood" | "paper" | "felt" | "text";
  sides: Look[];
  places: Place[];
  lines: Line[];
  labels: Label[];
  counters: Counter[];
  areas: Area[];
  art: Record<string, Layer[]>;
}

export interface Move { text: string; path: string[]; piece?: Piece }
export interface Outcome { text: string; winner?: number; places: number[]; scores: number[] }

export interface Position {
  scene: Scene;
  text: string;
  toMove: number;
  chanceTurn?: boolean;
  ply: number;
  moves: Move[];
  parts?: string[][];
  lastPath: string[];
  outcome?: Outcome;
}

/** A half-made move: its board, the parts that may come next, and the whole move once there are none. */
export interface Progress { scene: Scene; parts: string[][]; move?: string }

/** A move as its text, or as the cells that were clicked. */
export type Attempt = { move: string } | { path: string[] };

export interface Start { game: string; variant?: string; options?: Record<string, string>; position?: string }
export interface Edit { cell?: string; piece?: number; turn?: number; clear?: boolean }
export interface Draft { position: Position; start: Start; pieces: Piece[]; turn: number; problem?: string }

export interface GameOption {
  key: string;
  description: string;
  allowed: string;
  choices: string[];
  default?: string;
  variants: string[];
}

export interface Listing {
  id: string;
  title: string;
  summary: string;
  variants: { id: string; description: string }[];
  options: GameOption[];
  editable: boolean;
  picture: Scene;
}

export interface Catalogue { games: Listing[]; problems: string[] }

export interface Heading {
  game: string;
  title: string;
  variant: string;
  options: Record<string, string>;
  topSides: number[];
  turns: number[];
  bottom: number;
  formats: string[];
}

export interface Entry {
  id: string;
  parent?: string;
  text: string;
  ply: number;
  side?: number;
  dice?: number[];
  commented?: boolean;
  sign?: string;
}

export interface Clock { main: number; increment: number; periods: number; period: number }

export interface Seat {
  kind: "person" | "computer" | "open";
  name: string;
  side: number;
  clock?: Clock;
  agreed: boolean; out: boolean;
}

export interface GameState {
  id: string;
  heading: Heading;
  revision: number;
  version: number;
  phase: "waiting" | "playing" | "counting" | "over";
  viewer?: number;
  position: Position;
  line: Entry[];
  seats: Seat[];
  seatToMove: number;
  offer?: { kind: "draw" | "undo"; seats: number[] };
  takesBack?: number;
  dispute?: { seat: number; dead: string[] };
  control?: string;
  elapsed?: number;
  hints: boolean;
  mayUndo: number[];
  trouble?: string;
  damage?: string;
}

export interface Engine { name: string; games: string[] }
export interface Plugins { loading: number; problems: string[] }
export interface Ticket { id: string; token: string; invitation?: string }
export interface EditableRecord { id: string; heading: Heading; names: string[]; tags: Record<string, string>; revision: string; nodes?: Entry[]; changes?: Fork[]; undoable: number; damage?: string }
export interface Fork { node: Entry; children: Entry[] }
export interface Arrow { from: string; to: string; head: boolean }
export interface Opened extends Ticket { node?: string; warnings: string[] }
export interface Moment { position: Position; comment: string; counts?: boolean; arrows?: Arrow[] }
export interface Advice { side: number; chance?: number; candidates: { move: Move; line: string[]; chance?: number }[]; proven?: string; movesToEnd?: number }

export interface Summary {
  id: string;
  kind: "game" | "review" | "terminal";
  game: string;
  title: string;
  variant: string;
  names: string[];
  plies: number;
  finished: boolean;
  result?: string;
  savedAt: string;
}

export interface Fault { message: string; rule?: string; cells?: string[]; book?: string }

export interface Excerpt { method: string; file: string; firstLine: number; lines: string[]; line: number }
export interface Step { text: string; depth: number; places: Place[]; method?: number; line?: number }
export interface Explanation { move: string; legal: boolean; scene: Scene; steps: Step[]; methods: Excerpt[]; book?: string }
export type BookPart =
  | { text: string }
  | { rule?: string; code: Excerpt }
  | { scene: Scene; caption: string; position: string; moves: string[]; move?: string };
export interface Book { title: string; variant: { id: string; description: string }; sections: { heading: string; parts: BookPart[] }[] }
export interface Course { game: string; title: string; lessons: { id: string; title: string; tasks: number; done: boolean; own: boolean; revision: number }[]; broken: boolean }
export interface Courses { courses: Course[]; personal: boolean; watched: boolean; problems: string[] }
export interface LessonState {
  position: Position;
  task?: { introduction: string[]; question: string; hint: string; solution: string };
  answer?: { move: string; right: boolean; slides: { scene: Scene; caption: string }[]; book?: string };
}

export interface Puzzle { key: string; title: string; game: string; side: string; text: string }
export interface Puzzles { puzzles: Puzzle[]; warnings: string[] }
export interface Judgement { ply: number; side: number; chance?: number; loss: number; verdict: "good" | "inaccuracy" | "mistake" | "blunder"; line: string[]; sentence?: string }
export interface Judgements { progress?: number; done: boolean; moves: Judgement[] }

export interface TaskEntry { id: string; title: string; summary: string }
export interface Workshop { tasks: { assigned: TaskEntry[]; exercises: TaskEntry[]; shelf: TaskEntry[] }; obstacle?: string }
export type Prose = string | { tag: keyof HTMLElementTagNameMap; children: Prose[] };
export interface WorkshopTask { id: string; title: string; text: Prose[]; file: string; stub: string; playable: boolean; obstacle?: string }
export interface LineMark { line: number; text: string }

export interface Grade {
  status: string;
  message: string;
  mark: number;
  lines: LineMark[];
  rules: { rule: string; passed: boolean; message?: string }[];
  mistakes: { name: string; advice: string }[];
  counterexample?: {
    question: string;
    moves: string[];
    given: Scene;
    yours: { words: string; scene: Scene };
    expected: { words: string; scene: Scene };
    printed: string;
  };
}

export interface SubmittedPosition {
  scene?: Scene;
  turn: string;
  moves: (Move & { weight: number })[];
  outcome?: string;
  faults: string[];
  lines: LineMark[];
  printed: string;
}
