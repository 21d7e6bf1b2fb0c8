// Written by web/scripts/bridge_types.py from the Python bridge. Change that, and run `make bridge-types`.

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
export type Reply<Result> = { result: Result } | { faults: FaultView[] };
export type TypeView = NumberType | PlainType | ChoiceType | RecordType | ListType | MapType | MaybeType;
export type Input = Answer | Default | Roll | Keep | Corrections | CommandInput | LineInput | Undo | Redo | Back | FixInput;

export interface Calls {
  act: { arguments: { game: number; input: Input }; result: GameReply };
  /**
   * Each card once: one that is there already, sound or not, gives way to its newer self.
   */
  add_cards: { arguments: { rules: RulesChoice; table: string; cards: OwnCard[]; added: OwnCard[] }; result: OwnCard[] };
  /**
   * The files of a backup. Faulty rules come in, since they are the user's work, and are loaded only later.
   */
  admit: { arguments: { files: Record<string, string>; mains: string[] }; result: Admitted };
  aid: { arguments: { rules: RulesChoice; lang: string }; result: AidView };
  /**
   * Those of the game, and then those of its variants.
   */
  card_tables: { arguments: { game: string; lang: string }; result: CardTable[] };
  /**
   * The shipped games. The page's library lists the user's own.
   */
  catalogue: { arguments: { lang: string }; result: GameEntry[] };
  check_cards: { arguments: { rules: RulesChoice; table: string; cards: OwnCard[]; lang: string }; result: CheckedCards };
  close: { arguments: { game: number }; result: null };
  /**
   * The values that a command's checks leave now, for each parameter that they narrow.
   */
  command_allows: { arguments: { game: number; name: string }; result: Record<string, OfferedValue[]> };
  /**
   * The figures of `automa simulate --against`: picked, rounded, put in bins, and named in the player's language.
   */
  comparison: { arguments: { sides: RulesChoice[]; tally: string; lang: string }; result: ComparisonView };
  /**
   * The options have no `span`.
   */
  completions: { arguments: { file: string; text: string; line: number; column: number }; result: Completions };
  /**
   * The rules that the file belongs to, under a new id. It opens at the copy of that file.
   */
  copy_shipped: { arguments: { file: string; name: string; mark?: string }; result: NewRules };
  /**
   * What a form needs to mend the accepted line with that number.
   */
  earlier_line: { arguments: { game: number; number: number }; result: EarlierLine };
  /**
   * Of the `content` in base64, or else of the file. A translation that does not exist yet lists its sentences.
   */
  file_text: { arguments: { file: string; content?: string | null }; result: string };
  /**
   * Of the rule at that path, or else the nearest.
   */
  form: { arguments: { rule: HouseRule; lang: string; path: string }; result: RuleForm | null };
  form_choices: { arguments: { rule: HouseRule; lang: string; path: string; field: string; piece: number }; result: FormChoices };
  /**
   * An edit with which the rules would not load gives their faults, and no text.
   */
  form_edit: { arguments: { rule: HouseRule; lang: string; edit: FormEdit }; result: HouseRuleView };
  forms: { arguments: { rule: HouseRule; lang: string }; result: HouseRuleView };
  game_aid: { arguments: { game: number }; result: AidView };
  /**
   * The data URL for each image that a look or a help names. It is safe only in an `img`.
   */
  images: { arguments: { game: number }; result: Record<string, string> };
  /**
   * As `images`, before a game.
   */
  images_of: { arguments: { rules: RulesChoice }; result: Record<string, string> };
  /**
   * Rules that were set aside, to be kept beside those that have their id now.
   */
  import_copy: { arguments: { files: Record<string, string>; lang: string }; result: Imported };
  /**
   * Any of our files, in base64, and any that were picked with it. Rules replace the user's own of the same id.
   *
   * With `table`, the file is read as that table, whatever it looks like.
   */
  import_file: { arguments: { name: string; content: string; lang: string; beside?: Record<string, string> | null; table?: TableChoice | null }; result: Imported };
  /**
   * It loads the rules, which may take long.
   */
  listing: { arguments: { file: string; lang: string }; result: Listing };
  log: { arguments: { game: number }; result: MoveView[] };
  /**
   * The rules with these for their rows. A die's are looked up in order, and the last gives its faces.
   */
  made_cards: { arguments: { game: string; table: string; cards: OwnCard[]; lang: string }; result: Made };
  /**
   * `is_built_on` says that house rules or unfinished cards name parts of it.
   */
  made_edit: { arguments: { game: string; edit: FormEdit; lang: string; is_built_on?: boolean }; result: Made };
  /**
   * Null if the rules have outgrown the form.
   */
  made_form: { arguments: { game: string; lang: string }; result: MadeForm | null };
  meaning_at: { arguments: { file: string; text: string; line: number; column: number }; result: MeaningView | null };
  /**
   * A column of rolls makes it a table for a die, and a cell there may give several, as `1-3` does.
   */
  new_from_sheet: { arguments: { name: string; file: string; content: string; lang: string; mark?: string }; result: NewMade };
  /**
   * An empty one, or a copy of the variant `like`. If that needs files of its own, the new one extends it.
   */
  new_house_rule: { arguments: { game: string; name: string; like?: string; mark?: string }; result: NewHouseRule };
  new_made: { arguments: { name: string; start: "deck" | "die"; lang: string; mark?: string }; result: NewMade };
  /**
   * A copy of the `starter` among `files`, or the small first ruleset.
   */
  new_ruleset: { arguments: { name: string; starter: string | null; files: Record<string, string>; mark?: string }; result: NewRules };
  /**
   * `save` is the text of a save, the terminal's or the app's. One that `is_kept` has been opened here before.
   */
  open: { arguments: { save: string; lang?: string | null; is_kept?: boolean }; result: GameReply };
  /**
   * What `share` made. Its rules never take the place of any that are there.
   */
  open_link: { arguments: { link: string; lang: string }; result: Imported };
  /**
   * The user's files by name, such as `mine/variants/x.yaml`, in base64.
   */
  put_files: { arguments: { files: Record<string, string> }; result: null };
  /**
   * What fitted the schema in an earlier visit needs no jsonschema now. Gives what else has fitted it.
   */
  put_passed: { arguments: { digests: string[] }; result: string[] };
  /**
   * All that the page has ever given out, also to drafts and to what is deleted. No new thing gets one of them.
   */
  put_used_ids: { arguments: { ids: string[] }; result: null };
  remove_files: { arguments: { names: string[] }; result: null };
  /**
   * A fault in examples holds back only their own file, since no game reads it.
   */
  review: { arguments: { file: string; drafts: Record<string, string>; lang: string }; result: Review };
  /**
   * With the last sound rules. Null if there are no examples.
   */
  review_examples: { arguments: { file: string; drafts: Record<string, string> }; result: ExamplesRun | null };
  /**
   * So far. It is empty if the rules keep no score.
   */
  score: { arguments: { game: number }; result: ScoreView[] };
  set_up: { arguments: { rules: RulesChoice; lang: string }; result: SetUpView };
  /**
   * A ruleset goes with its variants, and a variant with the user's own rules that it builds on.
   *
   * `game` tells apart variants of one id.
   */
  share: { arguments: { id: string; game?: string | null }; result: Shared };
  shipped_files: { arguments: { game: string }; result: string[] };
  /**
   * The house rule goes on top of the stand-ins, as with `--against`.
   */
  sides_to_compare: { arguments: { game: string; variant: string | null; lang: string }; result: SidesToCompare };
  /**
   * Plays a batch with two sets of rules, from game number `first` on. Gives its tally, added to `tally`.
   *
   * A fault that a game meets has `failed_side` (0 or 1) and `failed_seed` among its values.
   */
  simulate: { arguments: { sides: RulesChoice[]; seed: number; first: number; games: number; tally?: string | null }; result: string };
  start: { arguments: { rules: RulesChoice; lang: string; seed?: number | null }; result: GameReply };
  /**
   * The rulesets among these texts, which are laid out as the user's files are.
   */
  starters: { arguments: { files: Record<string, string>; lang: string }; result: Starter[] };
  /**
   * Raises if the save cannot be opened. Not every record is checked, so it must still be opened as a stranger's.
   */
  sum_up: { arguments: { save: string; lang: string }; result: SaveSummary };
  /**
   * The commands that fit the item at that place, from 1, of a list in the state.
   */
  touched: { arguments: { game: number; name: string; place: number }; result: FittingCommand[] };
  /**
   * A game of the file's last sound rules. Inputs are replayed while each meets its question and is accepted.
   */
  trial: { arguments: { file: string; lang: string; seed: number; level: string | null; played: Played[] }; result: TrialReply };
  /**
   * `text` is that of the file of examples, and is empty if there is none.
   */
  trial_as_example: { arguments: { game: number; text: string; title: string }; result: KeptExample };
  trial_inputs: { arguments: { game: number }; result: Played[] };
  /**
   * Of one event, of a whole move or, with neither, of the waiting question.
   */
  why: { arguments: { game: number; move?: number | null; event?: number | null }; result: WhyView };
  /**
   * As CSV in base64, with what is missing left empty. If they are to be `ready`, they must be fit to play.
   */
  write_cards: { arguments: { rules: RulesChoice; table: string; cards: OwnCard[]; separator: "," | ";"; ready: boolean }; result: string };
}

/**
 * `game` names the open game in later calls. A `refusal` has changed nothing.
 *
 * `look` is what a typed line asked to see, such as `why`. The events hold it as text, all but `rules`.
 * If the save `was_damaged`, the page sets the original aside before it stores the new one.
 */
export interface GameReply {
  game: number;
  events: EventView[];
  refusal: RefusalView | null;
  look: string | null;
  view: GameView;
  save: SaveChange | null;
  was_damaged: boolean;
}

/**
 * `say` is something to do on the table, `note` is narration, and `read` is what was understood of an input.
 *
 * `parts` is `text` again, with values apart so that they can be drawn. `rule` is the path of the rule that said it.
 * `why` is what to ask `why` for: the move, and the event within it. `rows` is a small table below the text.
 * The events from one that `heads_a_mend` belong to no move, and hold until the next line.
 */
export interface EventView {
  kind: "say" | "note" | "read" | "info" | "warning";
  text: string;
  parts?: (string | ValueView)[];
  rule?: string;
  why?: [number, number];
  look?: LookView;
  help?: HelpView;
  rows?: ([string, string | number])[];
  depth?: number;
  heads_a_mend?: boolean;
}

/**
 * `text` says all of it. A record has the colour of its first field that has one.
 */
export interface ValueView {
  kind: "none" | "number" | "yes_or_no" | "text" | "choice" | "record" | "list" | "map" | "face_down";
  text: string;
  value?: number | boolean | string;
  look?: LookView;
  shape?: "card" | "die" | "token";
  parts?: PartView[];
}

/**
 * `colour` is `#rrggbb`, `icon` is one of schema/icons.json, and `image` is a key of the call `images`.
 */
export interface LookView {
  colour?: string;
  icon?: string;
  emoji?: string;
  image?: string;
}

/**
 * A list's item, a map's entry or a record's field. `key` is its step in a correction's path.
 */
export interface PartView {
  key: string | number;
  label: string;
  look: LookView;
  value: ValueView;
}

export interface HelpView {
  text: string;
  points: string[];
  image: string | null;
}

export interface RefusalView {
  id: string;
  text: string;
}

/**
 * `lines` is the number of accepted lines, and `recent` the last few moves, of which `undo` takes back the last.
 *
 * `undo` and `redo` say what they would take back or put back, and are None if there is nothing.
 * `in_sight` names the state that the waiting question needs, if the looks say so.
 */
export interface GameView {
  game: string;
  title: string;
  look: LookView;
  level: OptionView | null;
  variants: string[];
  variant_labels: string[];
  seed: number;
  lang: string;
  in_force: string[];
  progress: FigureView[];
  turns: TurnsView | null;
  lines: number;
  recent: MoveView[];
  question: QuestionView | null;
  commands: CommandView[];
  state: StateView[];
  in_sight: string[] | null;
  pause: PauseView | null;
  grids: GridView[];
  undo: string | null;
  redo: string | null;
  ending: EndingView | null;
}

export interface OptionView {
  value: string;
  label: string;
  look: LookView;
}

export interface FigureView {
  name: string;
  label: string;
  value: number;
}

/**
 * `sides` has an item for each turn of the round, which is None if the rules only count them.
 *
 * `at` is the number of the one at hand, or 0 outside the turns.
 */
export interface TurnsView {
  sides: (ValueView | null)[];
  at: number;
  text: string;
}

/**
 * An accepted line and what came of it. Number 0 is the start.
 *
 * A line `in_between` is a correction or a command: it answered no question, so what was said before it still holds.
 */
export interface MoveView {
  number: number;
  question: string | null;
  in_between: boolean;
  events: EventView[];
}

/**
 * `type` is None if it only waits. `buttons` are the commands to have at hand.
 *
 * `allowed` are the values that may be given now: of the answer itself or, in a list or a map, of each item. `sizes`
 * are the lengths that a list may have now. Each is None if the type alone says it. `hints` are for typing.
 * `label` is for the button that goes on or opens the other answers, or names the lists within a list.
 * For an effect, `changes` are the numbers to offer, `keeps` the places of the pieces on which the one just entered
 * can be kept, and `reminders` the notes that apply nothing.
 */
export interface QuestionView {
  id: string;
  text: string;
  parts: (string | ValueView)[];
  label: string;
  type: TypeView | null;
  allowed: OfferedValue[] | null;
  sizes: number[] | null;
  suggestions: SuggestionsView[];
  default: OfferedValue | null;
  offers: OfferView[];
  changes: string[];
  keeps: OfferedValue[];
  reminders: string[];
  has_changed: boolean;
  buttons: string[];
  may_roll: boolean;
  has_why: boolean;
  help: HelpView | null;
  hints: string[];
}

/**
 * `value` is what an input holds. `times` is how often one list may hold it, if that is known.
 */
export interface OfferedValue {
  value: Json;
  shown: ValueView;
  times?: number;
}

/**
 * A row of likely answers, or of values for the answer's `field`. Each is `shown` as what is tapped.
 */
export interface SuggestionsView {
  field: string;
  label: string;
  values: OfferedValue[];
}

/**
 * A correction that comes with the default, as a player would say it.
 */
export interface OfferView {
  text: string;
  correction: Json;
}

export interface CommandView {
  name: string;
  label: string;
  look: LookView;
  about: string;
  parameters: FieldView[];
}

export interface FieldView {
  name: string;
  label: string;
  look: LookView;
  type: TypeView;
}

/**
 * `before` is its value before the last move, if that changed it. `gone` is the one item that left a list then,
 * with the place, from 0, where it lay. `caption` is what the player knows it by.
 * `owner` is the bot whose own it is, if there are several, and `short_caption` leaves that bot out.
 * `points` say what a number means, from 1 on.
 */
export interface StateView {
  name: string;
  caption: string;
  owner: ValueView | null;
  short_caption: string;
  look: LookView;
  type: TypeView;
  value: Json;
  shown: ValueView;
  in_picture: boolean;
  correctable: boolean;
  keeps_sorted: boolean;
  points: string[];
  has_effects: boolean;
  before: ValueView | null;
  gone: [number, ValueView] | null;
}

/**
 * That move's first `events` end a step of their own, which the question waits behind.
 */
export interface PauseView {
  move: number;
  events: number;
  label: string;
  text: string;
  progress: FigureView[];
  in_sight: string[] | null;
}

/**
 * The marker is in `scenario` and, unless it is at its head, in the row with the path `row`, before `step`.
 */
export interface GridView {
  name: string;
  label: string;
  scenarios: ScenarioView[];
  scenario: number;
  row: string | null;
  step: number;
}

export interface ScenarioView {
  number: number;
  place: string;
  label: string;
  rows: RowView[];
}

/**
 * `looks` and `places` have each action's look and the marker's value before it. `then` is a scenario's number.
 */
export interface RowView {
  rule: string;
  label: string;
  condition: string;
  actions: string[];
  looks: LookView[];
  places: string[];
  then: number;
}

/**
 * `tie_break` says why there is a winner in spite of equal totals.
 */
export interface EndingView {
  text: string;
  result: ResultView | null;
  tie_break: string[];
  winner: string | null;
  winner_label: string | null;
  scores: ScoreView[];
  measures: FigureView[];
}

/**
 * The player's total, and that of the best of the others.
 */
export interface ResultView {
  yours: number;
  theirs: number;
  text: string;
}

/**
 * The score of one side. `side` is None where the rules score the Automa alone.
 */
export interface ScoreView {
  side: string | null;
  title: string;
  lines: FigureView[];
  total: number;
}

/**
 * Text to add to the stored save or, if it is `whole`, to put in its place.
 */
export interface SaveChange {
  text: string;
  whole: boolean;
}

/**
 * Games and variants go by id. `data` gives each table the name of one of the user's files.
 */
export interface RulesChoice {
  game: string;
  variants?: string[];
  level?: string | null;
  settings?: Record<string, Json>;
  data?: Record<string, string>;
  on_top?: string;
}

/**
 * `values` lacks the columns that are not given yet. `unread` has a file's cells that need a look.
 *
 * Such a cell is no value of its column, or a spreadsheet or a stray separator may have spoilt it.
 * A `borrowed` card came from a file and is the same as one of the stand-in's.
 */
export interface OwnCard {
  id: number;
  values: Record<string, Json>;
  unread: Record<string, string>;
  borrowed: boolean;
}

/**
 * `refused` are the files that no import would have let in. `listings` hold what the others say of themselves.
 */
export interface Admitted {
  refused: string[];
  listings: Record<string, Listing>;
}

/**
 * Of one ruleset or variant of the user's. `builds_on` is an id, and a ruleset that loads has an `entry`.
 *
 * A ruleset `is_made` if the form can show it.
 */
export interface Listing {
  kind: "ruleset" | "variant";
  game: string;
  title: string;
  about: string;
  builds_on: string;
  entry: GameEntry | null;
  fault: string;
  is_made: boolean;
}

/**
 * `image` is the data URL of its look's, and `stand_ins` the id of its variant for unattended play.
 */
export interface GameEntry {
  id: string;
  title: string;
  about: string;
  look: LookView;
  image: string;
  stand_ins: string;
}

/**
 * `in_force` names the level, the house rules and any stand-in data. The `fine_print` is seldom needed.
 */
export interface AidView {
  title: string;
  about: string;
  in_force: string[];
  sections: AidLine[];
  fine_print: AidLine[];
  remarks_title: string;
  remarks: string[];
}

/**
 * A line of the describer's document. A table has `columns`, and below it a line for each row, which has the cells.
 *
 * `remarks` count from 1 in the aid's own.
 */
export interface AidLine {
  rule: string;
  label: string;
  look: LookView;
  parts: (string | ValueView)[];
  style: "plain" | "points" | "numbered" | "run_on";
  columns: string[];
  below: AidLine[];
  covers: string[];
  changed_by: string[];
  remarks: number[];
}

/**
 * `variants` bring it in. `size` is the number of rows in the rules, and `cards` are those unless they stand in.
 *
 * A game cannot be played with fewer cards than are `needed`. The cards of rules that `is_made` by the form are
 * written into those rules, and a new one begins with the `usual` values. `copies` is the column that counts them.
 */
export interface CardTable {
  name: string;
  label: string;
  look: LookView;
  variants: string[];
  columns: FieldView[];
  unique: string[];
  size: number;
  needed: number;
  cards: OwnCard[];
  is_made: boolean;
  usual: Record<string, number>;
  copies: string;
}

/**
 * `columns` are the table's, with words for the actions that only these cards have.
 */
export interface CheckedCards {
  cards: CheckedCard[];
  columns?: FieldView[];
}

export interface CheckedCard {
  id: number;
  cells: Record<string, ValueView>;
  faults: CardFault[];
}

/**
 * `text` is the unread cell, the repeated value or what the check says. `example` is a cell that would be read.
 */
export interface CardFault {
  kind: "missing" | "unread" | "doubtful" | "repeated" | "check" | "borrowed";
  column: string | null;
  text: string;
  example: string;
}

/**
 * The first of the `verdicts` tells most. `counter` and its label are null if a game's length is in questions.
 */
export interface ComparisonView {
  games: number;
  verdicts: VerdictView[];
  counter: string | null;
  counter_label: string | null;
  wins: ChangeView[];
  scores: BinView[];
  lengths: BinView[];
  score_lines: ChangeView[];
  measures: ChangeView[];
  rules: RuleChangeView[];
  stand_ins: string[];
}

export interface VerdictView {
  mean: number;
  low: number;
  high: number;
  figure: "wins" | "length" | "score";
  side: string | null;
  before: number;
  after: number;
  clear: boolean;
  shown: ShownVerdict;
}

export interface ShownVerdict {
  before: string;
  after: string;
  size: string;
  low: string;
  high: string;
}

/**
 * A mean or a share, without the change and with it.
 */
export interface ChangeView {
  name: string;
  label: string;
  before: string;
  after: string;
  change: string;
  clear: boolean;
}

/**
 * The shares of the games that ended on `low` to `high`, both included.
 */
export interface BinView {
  low: number;
  high: number;
  before: number;
  after: number;
  shown: [string, string];
}

/**
 * How often a rule fires in a game. `within` names the grid, table or list that it belongs to.
 */
export interface RuleChangeView {
  name: string;
  label: string;
  before: string;
  after: string;
  change: string;
  clear: boolean;
  kind: string;
  within: string[];
  trend: "more" | "less" | "never";
}

/**
 * An option takes the place of `typed`, which ends at the cursor.
 */
export interface Completions {
  typed: string;
  options: MeaningView[];
}

/**
 * `span` is where it is declared.
 */
export interface MeaningView {
  word: string;
  role: "key" | "name" | "path" | "value" | "function";
  detail: string;
  about: string;
  span: SpanView | null;
}

/**
 * Lines and columns count from 1, and the end lies just past the last character.
 */
export interface SpanView {
  file: string;
  line: number;
  column: number;
  end_line: number;
  end_column: number;
}

/**
 * Nothing has changed yet: the page keeps `files`, which are in base64, and opens `file`.
 */
export interface NewRules {
  game: string;
  file: string;
  files: Record<string, string>;
}

/**
 * The question and the state before an accepted line, and the input that it got.
 */
export interface EarlierLine {
  question: QuestionView;
  commands: CommandView[];
  state: StateView[];
  input: Json;
}

/**
 * `file` is its name among the user's files, where it need not be kept yet.
 */
export interface HouseRule {
  game: string;
  file: string;
  text: string;
}

export interface RuleForm {
  path: string;
  title: string;
  fields: FormField[];
}

/**
 * It has an `editor`, a `formula`, a `sentence` or `options`. With none it needs text, and `note` says why.
 */
export interface FormField {
  key: string;
  label: string;
  changed: boolean;
  note?: string;
  editor?: FormValue;
  formula?: FormFormula;
  sentence?: string;
  options?: FormOffer[];
  chosen?: string;
}

export interface FormValue {
  type: TypeView;
  value: Json;
}

/**
 * It has no pieces if the rule does without it.
 */
export interface FormFormula {
  words: string;
  text: string;
  pieces: FormPiece[];
  optional: boolean;
}

/**
 * A word or two of a formula. One with a `reach` can be tapped, and stands for that stretch of the pieces.
 */
export interface FormPiece {
  label: string;
  role: "word" | "joint" | "thing" | "gap";
  look?: LookView;
  reach?: [number, number];
  end?: number;
}

/**
 * `next` is the `end` of the piece that is to be chosen after this. `name` is for the rule that it adds.
 */
export interface FormOffer {
  label: string;
  value: Json;
  name?: string;
  look?: LookView;
  next?: number;
}

/**
 * What may stand in the place of one piece.
 */
export interface FormChoices {
  editor: FormValue | null;
  groups: FormOffers[];
}

export interface FormOffers {
  title: string;
  offers: FormOffer[];
}

/**
 * `path` is that of a rule, of a group to `add` to, or of a change to `take_back`.
 */
export interface FormEdit {
  do: "put" | "earlier" | "later" | "remove" | "take_back" | "add" | "about" | "title";
  path: string;
  field?: string;
  piece?: number;
  value?: Json;
  name?: string;
}

/**
 * `path` is that of the rule that an edit changed or added, and `form` is that rule's.
 *
 * `needs_text` says what no form can do, and why.
 */
export interface HouseRuleView {
  text: string;
  listing: Listing;
  sections: FormSection[];
  needs_text: string[];
  changes: FormChange[];
  builds_on: FormParent | null;
  faults: FormFault[];
  warnings: FaultView[];
  path: string;
  form: RuleForm | null;
}

export interface FormSection {
  title: string;
  about: string;
  groups: FormGroup[];
}

/**
 * `adds` labels the button for a new rule, if any. That is one of its `offers`, or else needs only a name.
 */
export interface FormGroup {
  path: string;
  title: string;
  rules: FormRule[];
  adds: string;
  offers: FormOffers[];
}

/**
 * `can` lists the edits that it takes besides those of its form.
 */
export interface FormRule {
  path: string;
  label: string;
  look: LookView;
  lines: ((string | ValueView)[])[];
  mark: "" | "changed" | "added" | "removed";
  can: ("earlier" | "later" | "remove" | "take_back")[];
}

/**
 * `rule` is the path of the form that shows it. If it has none, `needs_text` says why.
 */
export interface FormChange {
  path: string;
  rule: string;
  what: "added" | "removed" | "moved" | "changed";
  where: string;
  words: (string | ValueView)[];
  needs_text: string;
}

/**
 * Another house rule that this one extends, and why parts of that need text.
 */
export interface FormParent {
  title: string;
  needs_text: string[];
}

/**
 * A trial game sticks. `rule` is the path of the form that shows the change to blame, if one does.
 */
export interface FormFault {
  id: string;
  severity: "error" | "warning";
  span: SpanView | null;
  message: string;
  hint: string;
  values: Record<string, string>;
  mend: MendView | null;
  rule: string;
}

export interface MendView {
  span: SpanView;
  text: string;
}

export interface FaultView {
  id: string;
  severity: "error" | "warning";
  span: SpanView | null;
  message: string;
  hint: string;
  values: Record<string, string>;
  mend: MendView | null;
}

/**
 * What came in. Nothing has changed yet: the page keeps `files`, which are in base64, and opens the `saves`.
 *
 * If one of the `faults` is an error there is nothing to keep, and `drafts` has the files for the editor, by the names
 * that the faults use. `origins` gives for such a name the one that the file came with. `left_out` are the files that
 * nothing has a use for.
 */
export interface Imported {
  rules: ImportedRules[];
  tables: ImportedTable[];
  saves: string[];
  files: Record<string, string>;
  left_out: string[];
  faults: FaultView[];
  drafts: Record<string, string>;
  origins: Record<string, string>;
}

/**
 * `title` is its game's. `wanted_id` is the id that it came with, which is taken if it is `renamed`.
 */
export interface ImportedRules {
  id: string;
  wanted_id: string;
  file: string;
  listing: Listing;
  title: string;
  outcome: "new" | "known" | "replaces" | "renamed";
  changes: RuleChange[];
}

/**
 * `rule` is its path. Each side has only the lines that the other lacks.
 */
export interface RuleChange {
  rule: string;
  section: string;
  title: string;
  before: string[];
  after: string[];
}

/**
 * A picked file as cards, of which each has its row in the file for an id. `title` is the game's.
 *
 * `files` has the file in base64, by the name to keep it under, only if it can be played: no card is `faulty`, there
 * are as many as are `needed`, and trial games go through. `notes` are the faults that no card can show.
 */
export interface ImportedTable {
  rules: RulesChoice;
  table: string;
  title: string;
  label: string;
  cards: OwnCard[];
  faulty: number;
  needed: number;
  notes: FaultView[];
  files: Record<string, string>;
}

/**
 * `rules` name the variant too, where that brings the table in.
 */
export interface TableChoice {
  rules: RulesChoice;
  table: string;
}

/**
 * Nothing has changed yet: the page keeps `files`.
 */
export interface Made {
  files: Record<string, string>;
  listing: Listing;
}

/**
 * `cards` is what leads to the card editor. The rules are not `playable` before any card is given.
 */
export interface MadeForm {
  parts: MadePart[];
  cards: string;
  playable: boolean;
}

export interface MadePart {
  title: string;
  about: string;
  rows: MadeField[][];
}

/**
 * It sends its `edit`, with what is typed or ticked. `finish` only hands in the field beside it.
 */
export interface MadeField {
  kind: "name" | "lines" | "number" | "mark" | "add" | "remove" | "finish";
  label: string;
  value: string;
  hint: string;
  edit: FormEdit;
}

/**
 * `table` has a spreadsheet's cards, for the card editor.
 */
export interface NewMade {
  game: string;
  file: string;
  files: Record<string, string>;
  table: ImportedTable | null;
}

/**
 * `files` are to be kept with it: the translations of the one that it is a copy of.
 */
export interface NewHouseRule {
  id: string;
  file: string;
  text: string;
  files: Record<string, string>;
}

/**
 * `main` is the ruleset or variant that the file belongs to. The `sound` drafts may replace their files.
 */
export interface Review {
  main: string;
  faults: FaultView[];
  playable: boolean;
  sound: string[];
  listing: Listing;
}

/**
 * They are `borrowed` if a variant has none, and those of the rules that it extends were run.
 */
export interface ExamplesRun {
  passed: number;
  failed: number;
  borrowed: boolean;
  faults: FaultView[];
  unreached: MeaningView[];
}

/**
 * `variants` are the shipped ones.
 */
export interface SetUpView {
  game: string;
  title: string;
  about: string;
  ways: WayView[];
  levels: LevelView[];
  level: string | null;
  variants: VariantEntry[];
  settings: SettingView[];
  tables: TableView[];
}

/**
 * A way to play. `variant` is None for the one that needs none.
 */
export interface WayView {
  variant: string | null;
  label: string;
  about: string;
}

/**
 * `settings` holds the values that the settings have at this level, where they differ from their `default`.
 */
export interface LevelView {
  name: string;
  label: string;
  about: string;
  settings: Record<string, Json>;
}

export interface VariantEntry {
  id: string;
  label: string;
  about: string;
}

/**
 * `default` is its value before any level. Those that are not `prominent` lie under "more".
 */
export interface SettingView {
  name: string;
  label: string;
  look: LookView;
  about: string;
  remarks: string[];
  type: TypeView;
  default: Json;
  value: Json;
  shown: ValueView;
  prominent: boolean;
}

export interface TableView {
  name: string;
  label: string;
  rows: number;
  stand_in: string;
}

/**
 * The `files` in base64, and a link that holds them unless it is too large.
 */
export interface Shared {
  files: Record<string, string>;
  link: string | null;
}

/**
 * The rules at each of their levels, the usual one first. `concerned` has a place in each list, to begin with.
 */
export interface SidesToCompare {
  without: SideToCompare[];
  changed: SideToCompare[];
  concerned: [number, number];
}

/**
 * `level` and its label are null for rules that are played without one.
 */
export interface SideToCompare {
  level: string | null;
  label: string | null;
  rules: RulesChoice;
}

export interface Starter {
  file: string;
  title: string;
  about: string;
}

/**
 * As in a game's view. `first_lang` is the language that the game was begun in.
 */
export interface SaveSummary {
  game: string;
  title: string;
  level: OptionView | null;
  variant_labels: string[];
  progress: FigureView[];
  lines: number;
  ending: EndingView | null;
  first_lang: string;
}

/**
 * A command for a touched piece. Each of the `fillings` has the arguments that are known, and is one button.
 */
export interface FittingCommand {
  name: string;
  fillings: Filling[];
}

/**
 * `shown` is the value in which it differs from the command's others.
 */
export interface Filling {
  arguments: Record<string, Json>;
  shown: ValueView | null;
}

export interface Played {
  question: string | null;
  input: AcceptedInput;
}

export interface AcceptedInput {
  answer?: Json;
  default?: true;
  roll?: true;
  corrections?: Correction[];
  command?: string;
  arguments?: Record<string, Json>;
}

/**
 * With `+` or `-`, `value` is a number, or a list of the items that join or leave a list.
 */
export interface Correction {
  path: (string | number)[];
  sign: "=" | "+" | "-";
  value: Json;
}

export interface TrialReply {
  reply: GameReply;
  levels: LevelView[];
}

export interface KeptExample {
  text: string;
  line: number;
}

/**
 * `reasons` are the answer in plain words, and `rules` the paths of the rows and rungs that decided.
 */
export interface WhyView {
  reasons: EventView[];
  rules: string[];
  steps: StepView[];
}

/**
 * One step of a decision, with those that it rests on.
 */
export interface StepView {
  rule: string;
  text: string;
  parts: (string | ValueView)[];
  steps: StepView[];
}

export interface NumberType {
  kind: "number";
  min: number;
  max: number;
  usual: number[];
  shape: "card" | "die" | "token" | null;
}

export interface PlainType {
  kind: "yes_or_no" | "text";
}

export interface ChoiceType {
  kind: "choice";
  name: string;
  options: (OptionView | CallView)[];
  shape: "card" | "die" | "token" | null;
}

/**
 * An action with its values, to choose like any other option.
 */
export interface CallView {
  value: Json;
  label: string;
  look: LookView;
}

/**
 * Its value is an object by field names. If it has `rows`, it is a row of a data table and must be one of them.
 */
export interface RecordType {
  kind: "record";
  name: string;
  fields: FieldView[];
  shape: "card" | "die" | "token" | null;
  rows: OfferedValue[] | null;
}

export interface ListType {
  kind: "list";
  item: TypeView;
  size: number | null;
}

/**
 * Its value is an object by keys or, with `as_list`, a list in their order. An input may be either.
 */
export interface MapType {
  kind: "map";
  item: TypeView;
  keys: OptionView[];
  as_list: boolean;
  spaces?: string;
}

export interface MaybeType {
  kind: "maybe";
  item: TypeView;
}

/**
 * Null answers a question that only waits. It leaves out the question's offers.
 */
export interface Answer {
  answer: Json;
}

/**
 * What a bare Enter does: the default, with the question's offers.
 */
export interface Default {
  default: true;
}

export interface Roll {
  roll: true;
}

/**
 * Keeps the effect that was just entered on the piece at that place, for every time.
 */
export interface Keep {
  keep: number;
}

export interface Corrections {
  corrections: Correction[];
}

export interface CommandInput {
  command: string;
  arguments: Record<string, Json>;
}

/**
 * Any line that the terminal takes.
 */
export interface LineInput {
  line: string;
}

export interface Undo {
  undo: number;
}

export interface Redo {
  redo: number;
}

/**
 * Takes back the accepted line with that number, and all after it.
 */
export interface Back {
  back: number;
}

/**
 * Puts `input` in the place of the accepted line with that number.
 */
export interface FixInput {
  fix: number;
  input: Answer | Default | Roll | Keep | Corrections | CommandInput | LineInput;
}
