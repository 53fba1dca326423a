/** What the app may ask of the page; `page.rs` calls it. */
declare var nimPage: {
  started(): void;
  notifyOnce(text: string): void;
  isFramed(): boolean;
  linkBase(): string;
  startWorker(file: string): Worker;
  wantPart(name: string): boolean;
};

declare var nimTheme: (theme: string) => void;

/** The player's language, unless it is English. */
declare var nimLanguage:
  | {
      files: string;
      keyOf(source: string): string;
      speak(tag: string): void;
      learn(table: Record<string, string[]>): void;
      translate(source: string, count: number): string | undefined;
      list(lines: string, type: Intl.ListFormatType): string | undefined;
    }
  | undefined;

/** A line of `locales/languages.txt`. */
type Language = { folder: string; tag: string; direction: string; name: string };

/** What `boot.js` lends to `menu.js`. */
type LanguagePage = {
  /** The address of the site's root. */
  home: string;
  /** Where the visitor's choice is stored. */
  key: string;
  languages: Language[];
  language: Language;
  say(text: string): string;
  element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]>): HTMLElementTagNameMap[Tag];
};

/** The ids of the controls that were used before the app started. */
type Early = { focus: string; taps: string[] };

/** What `boot.js` lends to `running.js`. */
type Boot = {
  build: string | undefined;
  framed: boolean;
  home: string;
  names: string[];
  addressOf(file: string): string;
  /** Hands over what the offline worker has said, and will say. */
  news(listener: (event: MessageEvent) => unknown): void;
  compile(response: Response): Promise<WebAssembly.Module>;
  addStyle(file: string): Promise<void>;
  /** The first WebAssembly file, once its styles and words are here too. */
  program: Promise<WebAssembly.Module>;
  /** Comes when the language is settled. */
  spoken: Promise<LanguagePage>;
  pressEnded(): Promise<void>;
  early: Early;
  /** Leaves input to the app from now on. */
  stopKeeping(): void;
  notices: { show(text: string, action: HTMLElement): void; offerReload(text: string): void; once(text: string): void; missing(isAny: boolean): void; broken(): void };
};

/** wasm-bindgen's glue, with what the builder adds. */
type Glue = typeof import("./running.js") & typeof import("./parts.js") & typeof import("./switching.js") & {
  default(module: WebAssembly.Module): Promise<WebAssembly.Exports>;
};

type Later = typeof import("./later.js") & typeof import("./menu.js");
