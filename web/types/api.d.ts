// Generated from the Rust types: LOMBER_WRITE_TYPES=1 cargo test --lib typescript

export type Argument = string | number | { cards: string } | { value: number, places: number } | Message;

export type Message = { id: string, arguments: Record<string, Argument> };

export type Refusal = { code: string, message: Message, cause?: string, field?: string | null, line?: number | null, column?: number | null, found?: string | null };

export type Routes = {
  "brackets": { request: Partial<Complete>, answer: CompletionList },
  "brackets/count": { request: Partial<CountCompletions>, answer: PatternSummary },
  "brackets/random": { request: Partial<DrawCompletions>, answer: CompletionList },
  "brackets/rank": { request: Partial<RankCompletion>, answer: CompletionRank },
  "dice": { request: Partial<GroupNets>, answer: Dice },
  "mnk": { request: Partial<Prove>, answer: MnkProof },
  "page/messages": { request: Partial<PageMessagesRequest>, answer: PageMessages },
  "pref/advise": { request: Partial<Advise>, answer: Advised },
  "pref/bid": { request: Partial<BidMisere>, answer: BidAnswer },
  "pref/calls": { request: Partial<ReadCalls>, answer: CallsRead },
  "pref/cards": { request: Partial<ReadCards>, answer: CardsRead },
  "pref/deal": { request: Partial<ReadDeal>, answer: DealText },
  "pref/discard": { request: Partial<RankDiscards>, answer: DiscardRanking },
  "pref/guess": { request: Partial<Guess>, answer: GuessAnswer },
  "pref/move": { request: Partial<NextMove>, answer: MoveAnswer },
  "pref/next": { request: Partial<NextInDeal>, answer: Recommendation },
  "pref/odds": { request: Partial<Odds>, answer: OddsAnswer },
  "pref/play": { request: Partial<ShowDeal>, answer: Scene },
  "pref/practice": { request: Partial<Practice>, answer: Practised },
  "pref/practice/new": { request: Partial<NewPractice>, answer: PracticeName },
  "pref/pulka": { request: Partial<Pulka>, answer: PulkaScore },
  "pref/record": { request: Partial<ReadRecord>, answer: PlayedDeal },
  "pref/review": { request: Partial<Review>, answer: Reviewed },
  "pref/score": { request: Partial<ScoreSheet>, answer: SheetScore },
  "pref/sheet": { request: Partial<EditSheet>, answer: EditedSheet },
  "pref/solve": { request: Partial<Solve>, answer: Solved },
  "pursuit": { request: Partial<Pursue>, answer: Pursuit },
  "pursuit/catch": { request: Partial<CatchHare>, answer: PursuitVerdict },
  "pursuit/maze": { request: Partial<ReadMaze>, answer: MazeRows },
  "pursuit/start": { request: Partial<PlaceWolves>, answer: WolfStart },
};

export type AdviceChoice = {
/**
 * A bid, or the misère.
 */
contract: string,
/**
 * The two cards put away.
 */
discard: Array<string>,
/**
 * The declarer's first card, if he leads.
 */
first_card: string | null,
/**
 * The average.
 */
whists: number,
/**
 * Its margin.
 */
margin: number,
/**
 * The chance to make it, from 0 to 1.
 */
made: number,
/**
 * The chance of 0, 1, ... 10 tricks.
 */
tricks: [number, number, number, number, number, number, number, number, number, number, number], };

export type Advise = {
/**
 * Ten cards as dealt, or twelve with the talon.
 */
hand: string,
/**
 * Who leads: 1, 2 or 3.
 */
lead: number,
/**
 * Only this: `misere`, a bid or a strain. By default any bid.
 */
contract?: string,
/**
 * The bid that won the talon; `6S` by default.
 */
at_least?: string,
/**
 * From twelve cards: only this discard.
 */
discard?: string,
/**
 * The widest margin allowed, in whists. By default 0 for twelve cards and 1 for ten.
 */
within?: number,
/**
 * `sochi` (the default), `leningrad` or `rostov`.
 */
scoring?: string,
/**
 * 3 (the default) or 4.
 */
players?: number,
/**
 * `best` (the default) or `always`.
 */
whist?: string, };

export type Advised = {
/**
 * The declarer's cards.
 */
hand: Array<string>,
/**
 * Who leads.
 */
lead: number,
/**
 * How the deal is scored.
 */
rules: ScoringRules,
/**
 * From twelve cards, the best choice's average. From ten, what winning the talon is worth.
 */
whists: number,
/**
 * Its margin.
 */
margin: number,
/**
 * Whether it does not lose. A pass may lose more.
 */
pays: boolean,
/**
 * From twelve cards: the best choice, then the runners-up.
 */
choices: Array<AdviceChoice>,
/**
 * Whether the second choice is as good as the first, or within the margins of it.
 */
tied: boolean,
/**
 * From twelve cards: whether the best misère can be caught, so that a hidden discard may help.
 */
guess_may_help: boolean,
/**
 * From ten cards: each bid from the lowest allowed, up to the first that loses on average.
 */
bids: Array<BidWorth>,
/**
 * Those bids, with neighbours of equal worth in one row.
 */
bid_rows: Array<BidRow>,
/**
 * The highest of those bids that does not lose on average.
 */
highest_bid: string | null,
/**
 * Those that are closer to zero than their margin, and so could go either way.
 */
too_close: Array<string>,
/**
 * From ten cards: whether some talons are worth more than others.
 */
talon_matters: boolean,
/**
 * From ten cards: each card that the talon may hold, the best first.
 */
cards: Array<CardWorth>,
/**
 * From ten cards: each talon, the best first.
 */
talons: Array<TalonChoice>,
/**
 * From ten cards: a misère that was not asked about, if it could pay.
 */
misere: MisereProspect | null, };

export type AmongKind = "top" | "listed" | "weighted";

export type BidAnswer = {
/**
 * Talons times layouts.
 */
cases: number,
/**
 * Those in which the misère stands.
 */
made: number,
/**
 * The layouts for one talon.
 */
layouts: number,
/**
 * How many talons make the misère certain.
 */
certain: number,
/**
 * Whether the hand is no misère at all. That is to be said first, and in place of other remarks.
 */
unfit: boolean,
/**
 * Whether the misère loses whists on average.
 */
hopeless: boolean,
/**
 * Whether some talons are better than others.
 */
talon_matters: boolean,
/**
 * Each card that the talon may hold, the most welcome first.
 */
cards: Array<CardOdds>,
/**
 * All 231, the best first.
 */
talons: Array<TalonOdds>,
/**
 * The declarer's cards.
 */
hand: Array<string>,
/**
 * Who leads.
 */
lead: number,
/**
 * Whether a declarer on lead sees the defenders' hands first.
 */
open_lead: boolean, };

export type BidMisere = {
/**
 * The ten cards as dealt.
 */
hand: string,
/**
 * 1, 2 or 3.
 */
lead: number,
/**
 * A declarer on lead sees the defenders' hands first.
 */
open_lead: boolean, };

export type BidRow = {
/**
 * The highest, if there are several.
 */
up_to: string | null,
/**
 * A bid, or the misère.
 */
bid: string,
/**
 * The average, with the best contract and discard for each talon.
 */
whists: number,
/**
 * Its margin.
 */
margin: number,
/**
 * The chance to make the contract that he then declares.
 */
made: number, };

export type BidWorth = {
/**
 * A bid, or the misère.
 */
bid: string,
/**
 * The average, with the best contract and discard for each talon.
 */
whists: number,
/**
 * Its margin.
 */
margin: number,
/**
 * The chance to make the contract that he then declares.
 */
made: number, };

export type CallsRead = {
/**
 * In order.
 */
calls: Array<SeatCall>,
/**
 * What is to be decided next. The discard counts as made.
 */
phase: Phase,
/**
 * Who decides it.
 */
chooser: number,
/**
 * The calls open to him.
 */
legal: Array<string>,
/**
 * Who has won the auction.
 */
declarer: number | null,
/**
 * How many of the talon's cards are face up.
 */
face_up: number,
/**
 * The hands that lie open.
 */
shown: Array<number>, };

export type CardOdds = {
/**
 * The card.
 */
card: string,
/**
 * Every talon that holds it, with every layout.
 */
cases: number,
/**
 * Those in which the misère stands.
 */
made: number,
/**
 * Whether these odds are above the odds over all talons.
 */
helps: boolean, };

export type CardValue = {
/**
 * The card.
 */
card: string,
/**
 * The count after it.
 */
tricks: number,
/**
 * Whether no card is better for its player.
 */
best: boolean, };

export type CardWorth = {
/**
 * The card.
 */
card: string,
/**
 * The average over the talons with it.
 */
whists: number,
/**
 * Its margin.
 */
margin: number,
/**
 * Whether that is above the average over all talons, by more than the margin.
 */
helps: boolean, };

export type CardsRead = {
/**
 * In the order written.
 */
cards: Array<string>, };

export type CatchHare = {
/**
 * Rows of 0 and 1, or a MovingAI map.
 */
maze: string,
/**
 * `statement` unless given, `touch` or `classic`.
 */
rules: string | null,
/**
 * The cells of one to three Wolves.
 */
wolves: Array<[number, number]>,
/**
 * The Hare's cell.
 */
hare: [number, number],
/**
 * The moves that the Wolves have; any number unless given.
 */
moves: number | null,
/**
 * Look no further than `moves`, even if the whole game would fit in memory, and play no chase.
 */
brief: boolean,
/**
 * The most megabytes to take; 256 unless given.
 */
memory: number | null, };

export type ChaseEnding = { "kind": "caught" } | { "kind": "touched" } | { "kind": "wolves-stuck" } | { "kind": "hare-stuck" } | { "kind": "repeats", after: number, } | { "kind": "goes-on" };

export type ChaseTurn = {
/**
 * Where the Wolves go.
 */
wolves: Array<[number, number]>,
/**
 * Where the Hare goes, unless the game is over first.
 */
hare: [number, number] | null, };

export type Complete = {
/**
 * A line of `(`, `)` and `?`.
 */
pattern: string,
/**
 * Where the page starts: a completion, or its number from 1.
 */
first: string | null,
/**
 * The most completions; 20 unless given.
 */
limit: number | null,
/**
 * Leave the count out: it can take far longer than the page.
 */
uncounted: boolean, };

export type CompletionList = {
/**
 * The number of the first completion, if they are in order.
 */
first?: string,
/**
 * The seed, if they are random.
 */
seed?: string,
/**
 * The completions.
 */
completions: Array<string>,
/**
 * The pattern as it was read.
 */
pattern: string,
/**
 * Whether it has a completion.
 */
possible: boolean,
/**
 * How many it has, unless that was left out or the pattern is too long to count.
 */
count: string | null,
/**
 * Why it has none.
 */
flaw: { kind: "unopened" | "unclosed" | "odd-length", position: number | null } | null, };

export type CompletionRank = {
/**
 * The completion as it was read.
 */
word: string,
/**
 * Its number, from 1.
 */
rank: string,
/**
 * The pattern as it was read.
 */
pattern: string,
/**
 * Whether it has a completion.
 */
possible: boolean,
/**
 * How many it has, unless that was left out or the pattern is too long to count.
 */
count: string | null,
/**
 * Why it has none.
 */
flaw: { kind: "unopened" | "unclosed" | "odd-length", position: number | null } | null, };

export type ConventionName = "sochi" | "leningrad" | "rostov";

export type CountCompletions = {
/**
 * A line of `(`, `)` and `?`.
 */
pattern: string, };

export type DealEnding = {
/**
 * The tricks that the declarer is short, or takes in a misère.
 */
down: number, pool: Array<number>, mountain: Array<number>,
/**
 * Each player's on all the others.
 */
whists: Array<number>, results: Array<number>, };

export type DealRead = {
/**
 * Players 1, 2 and 3.
 */
hands: [Array<string>, Array<string>, Array<string>],
/**
 * Who leads to the first trick.
 */
leader: number,
/**
 * Where each player sits, if the text named the seats.
 */
seats: [Seat, Seat, Seat] | null,
/**
 * The two cards put away, if they are known.
 */
discard: Array<string> | null, };

export type DealText = {
/**
 * Players 1, 2 and 3. The declarer may have twelve cards.
 */
hands: [Array<string>, Array<string>, Array<string>],
/**
 * Who leads.
 */
lead: number | null,
/**
 * What is played.
 */
contract: string | null,
/**
 * What the declarer put away.
 */
discard: Array<string> | null, };

export type Debt = { from: number, to: number, whists: number, };

export type Defence = "whist" | "half" | "pass";

export type Dice = {
/**
 * How many different dice there are.
 */
count: number,
/**
 * Whether a die and its mirror image are one.
 */
mirror: boolean,
/**
 * The dice, in the order of their first nets.
 */
dice: Array<Die>,
/**
 * The nets as they were read.
 */
nets: Array<NetFaces>,
/**
 * Whether the text began with their count.
 */
counted: boolean, };

export type Die = {
/**
 * The numbers of its nets.
 */
nets: Array<number>,
/**
 * The first of them.
 */
faces: NetFaces,
/**
 * Its three pairs of opposite numbers.
 */
opposites: [[number, number], [number, number], [number, number]],
/**
 * From its first net to each of `nets`, itself included.
 */
turns: Array<NetComparison>,
/**
 * From the first net of each earlier die to the first net of this one.
 */
differences: Array<NetComparison>, };

export type DiscardOdds = {
/**
 * The two cards put away.
 */
discard: Array<string>,
/**
 * For a blind lead, the first card that makes it most often.
 */
first_card: string | null,
/**
 * Those in which the misère stands.
 */
made: number, };

export type DiscardRanking = {
/**
 * All layouts.
 */
layouts: number,
/**
 * All 66, the best first.
 */
discards: Array<DiscardOdds>,
/**
 * Whether the hand is no misère at all. That is to be said first, and in place of other remarks.
 */
unfit: boolean,
/**
 * Whether the best loses whists on average.
 */
hopeless: boolean,
/**
 * Whether several are best, and may yet differ in the tricks taken when caught.
 */
tied: boolean,
/**
 * Whether hiding the discard might make the misère stand more often.
 */
guess_may_help: boolean,
/**
 * The declarer's cards.
 */
hand: Array<string>,
/**
 * Who leads.
 */
lead: number,
/**
 * Whether a declarer on lead sees the defenders' hands first.
 */
open_lead: boolean, };

export type DiscardValue = {
/**
 * The two cards.
 */
discard: Array<string>,
/**
 * The count after it.
 */
tricks: number,
/**
 * What that is worth, in a deal with a score.
 */
whists: number | null, };

export type Division = {
/**
 * The misère stands whatever he drew.
 */
stands: number,
/**
 * Some draws stand, and one plan catches all the others.
 */
draw: number,
/**
 * The defenders must choose which draws to catch.
 */
guess: number,
/**
 * One plan catches every draw.
 */
caught: number, };

export type Draw = {
/**
 * The two cards put away.
 */
discard: Array<string>,
/**
 * His blind lead, if he is on lead.
 */
first_card: string | null,
/**
 * How often, from 0 to 1.
 */
chance: number, };

export type DrawCompletions = {
/**
 * A line of `(`, `)` and `?`.
 */
pattern: string,
/**
 * How many to draw.
 */
limit: number,
/**
 * The same seed gives the same completions everywhere.
 */
seed: number, };

export type EditSheet = {
/**
 * The sheet so far. A new one has `players` instead.
 */
text?: string,
/**
 * What lines are written in; English by default.
 */
language: "en" | "ru",
/**
 * New names, clockwise.
 */
players?: Array<string>,
/**
 * New rules, in place of all the old ones.
 */
rules?: { scoring?: string | number, players?: string | number, pool?: string | number, aid?: boolean, all_pass?: string | number, exit?: string | number, stalingrad?: boolean, greedy?: boolean, gentleman?: boolean, talon_premium?: boolean, without_three?: boolean, no_jumps?: boolean, late_half?: boolean, check_ten?: boolean, open_lead?: boolean, },
/**
 * The deal to mend or remove, counted from 0; by default a new one is entered.
 */
at?: number,
/**
 * Removes that deal.
 */
remove: boolean,
/**
 * The answers so far about that deal; by default the dealer, if he is known. The last one writes it.
 */
answers?: Array<string>, };

export type EditedSheet = {
/**
 * As `pref score` reads it.
 */
text: string,
/**
 * It added up.
 */
score: SheetScore,
/**
 * Each deal's line.
 */
lines: Array<string>,
/**
 * The deal that is still being mended.
 */
at: number | null,
/**
 * The questions about that deal, or a new one, up to the first that is open.
 */
steps: Array<EntryStep>, };

export type EngineLevel = "beginner" | "club" | "master";

export type EntryStep = { topic: EntryTopic,
/**
 * Whom it is about, counted from 0.
 */
players: Array<number>,
/**
 * All that could be true.
 */
options: Array<string>,
/**
 * The last question has none.
 */
answer: string | null, };

export type EntryTopic = "dealer" | "declarer" | "contract" | "defence" | "tricks" | "talon";

export type Figures = {
/**
 * In his pool.
 */
pool: Array<number>,
/**
 * On his mountain.
 */
mountain: Array<number>,
/**
 * In his whists on each player.
 */
whists: Array<Array<number>>, };

export type GroupNets = {
/**
 * Six numbers a net, with or without their count at the start.
 */
nets: string,
/**
 * The order in which a net lists its faces; the statement's unless given.
 */
faces: string | null,
/**
 * Whether a die and its mirror image are one.
 */
mirror: boolean, };

export type Guess = {
/**
 * The declarer's twelve cards.
 */
hand: string,
/**
 * 1, 2 or 3.
 */
lead: number,
/**
 * `TWO; TWO` for the best odds among these discards, or `TWO=W; TWO=W` for just these odds.
 * By default he chooses among the discards of top cards.
 */
among: string | null,
/**
 * Also weigh the discards in whists, which takes seconds.
 */
worth: boolean,
/**
 * The widest margin allowed for that, in whists; 2 unless given.
 */
within: number | null,
/**
 * `sochi` (the default), `leningrad` or `rostov`.
 */
scoring: string | null,
/**
 * 3 (the default) or 4.
 */
players: number | null, };

export type GuessAnswer = {
/**
 * Where the discards and their odds come from.
 */
among: AmongKind,
/**
 * Whether the lot makes more than the best known discard.
 */
helps: boolean,
/**
 * How the whists are counted, if they were asked for.
 */
rules: ScoringRules | null,
/**
 * The lot that is worth most, or what the given odds are worth. `None` if that was not asked
 * for, or is too intricate to find.
 */
worth: GuessWorth | null,
/**
 * The declarer's cards.
 */
hand: Array<string>,
/**
 * Who leads.
 */
lead: number,
/**
 * Whether a declarer on lead sees the defenders' hands first.
 */
open_lead: boolean,
/**
 * All layouts: 184,756.
 */
layouts: number,
/**
 * In how many of them the misère stands, on average over the lot.
 */
made: number,
/**
 * No odds among these discards give more. It equals `made` unless the proof was given up.
 */
at_most: number,
/**
 * The lot, with the likeliest draw first.
 */
draws: Array<Draw>,
/**
 * Each discard that was considered, as if the defenders knew it; the best first.
 */
known: Array<KnownDiscard>,
/**
 * `None` if the draws have different first cards.
 */
division: Division | null, };

export type GuessPlan = {
/**
 * The chance that it catches each discard that is still possible, in their order. It is 0 or
 * 1, unless the plan has the defenders draw lots later on.
 */
catches: Array<number>,
/**
 * The chance that the misère stands against it, if there are odds.
 */
stands: number | null,
/**
 * Whether no plan does better against the odds.
 */
best: boolean,
/**
 * The cards that keep to it when the defenders must choose.
 */
cards: Array<string>,
/**
 * What sets it apart: the discards that it catches more often than some other plan does.
 */
against: Array<Array<string>>, };

export type GuessWorth = {
/**
 * What the lot is worth, on average over the layouts.
 */
whists: number,
/**
 * The truth is this near 95 times in 100. It is wider than was asked only if some layouts
 * were too intricate.
 */
margin: number,
/**
 * The given lot, or the best that was found, with the likeliest draw first.
 */
draws: Array<Draw>,
/**
 * The whists by which it beats the best known discard. Given odds may fall short of that.
 */
gain: number,
/**
 * Each discard as if the defenders knew it; the best first.
 */
known: Array<KnownWorth>, };

export type Hands = { [key in string]: string };

export type HareChoice = {
/**
 * Where it goes.
 */
hare: [number, number],
/**
 * The moves that the Wolves then need; 0 if the step itself is a catch.
 */
moves: number | null, };

export type HareRun = {
/**
 * Where the Wolves stand.
 */
wolves: Array<[number, number]>,
/**
 * Where the Hare stands.
 */
hare: [number, number],
/**
 * The Wolves' moves so far.
 */
moves_made: number,
/**
 * The Hare's legal steps.
 */
choices: Array<HareChoice>,
/**
 * How the game ended, if it has.
 */
ending: ChaseEnding | null, };

export type HareSafety = { "kind": "too-few-moves", needed: number, } | { "kind": "unreachable" } | { "kind": "wolves-stuck" } | { "kind": "odd-distance", distance: number, } | { "kind": "evades" } | { "kind": "outlasts" };

export type HiddenAnswer = {
/**
 * Against every discard that he could have made.
 */
verdict: HiddenVerdict,
/**
 * The real one.
 */
discard: Array<string>,
/**
 * If it is caught, how.
 */
line: Array<PlayStep> | null,
/**
 * The chance that it stands, by the odds in `choice`.
 */
stands: number | null,
/**
 * What it is worth at those odds, if both sides play for whists instead. `None` also if that
 * is too intricate to find.
 */
whists: number | null,
/**
 * How the real discard fares against the plans that are best for those odds: `guess` if that
 * depends on which they take.
 */
real: HiddenVerdict | null,
/**
 * The plans, for a guess or when `among` is given.
 */
choice: HiddenChoice | null, };

export type HiddenChoice = {
/**
 * Where the discards come from. The real one is always added.
 */
among: AmongKind,
/**
 * Those that the declarer's cards so far allow.
 */
discards: Array<PossibleDiscard>,
/**
 * The best first.
 */
plans: Array<GuessPlan>,
/**
 * The trick at which the defenders must choose, if he can make them.
 */
trick: number | null,
/**
 * Who must choose.
 */
player: number | null,
/**
 * The cards from the position up to that choice.
 */
before: Array<PlayStep>,
/**
 * What each played card was worth.
 */
played: Array<[string, Judgement]>, };

export type HiddenVerdict = "made" | "guess" | "caught";

export type Judgement = "sound" | "good-guess" | "bad-guess" | "mistake";

export type KnownDiscard = {
/**
 * The two cards put away.
 */
discard: Array<string>,
/**
 * His best blind lead, if he is on lead.
 */
first_card: string | null,
/**
 * The layouts in which the misère stands.
 */
made: number, };

export type KnownWorth = {
/**
 * The two cards put away.
 */
discard: Array<string>,
/**
 * His best blind lead, if he is on lead.
 */
first_card: string | null,
/**
 * On average over the layouts.
 */
whists: number,
/**
 * The truth is this near 95 times in 100.
 */
margin: number,
/**
 * The share of the layouts tried in which he takes a run of three tricks or more.
 */
run: number, };

export type MazeRows = {
/**
 * Each row as `0` (free) and `1` (wall).
 */
rows: Array<string>, };

export type MisereProspect = {
/**
 * The exact chance of no trick, from 0 to 1.
 */
made: number,
/**
 * Its average if he never took more than one trick.
 */
at_most: number, };

export type MnkCell = { x: number, y: number, };

export type MnkMove = { x: number, y: number,
/**
 * How the game ends under best play.
 */
value: MnkOutcome,
/**
 * The players proved unable to force a win: all that is known when the value is not.
 */
cannot_win: Array<MnkPlayer>, };

export type MnkOutcome = "first" | "second" | "draw" | "unknown";

export type MnkPlayer = "first" | "second";

export type MnkProof = {
/**
 * A best move, or the most promising while the value is unknown; none once the game is over.
 */
best: MnkCell | null,
/**
 * If the player to move wins and `best` is proved to do so soonest, the moves that he needs.
 */
win_in: number | null,
/**
 * The value after each legal move, if that was asked for.
 */
moves?: Array<MnkMove>,
/**
 * The positions visited.
 */
nodes: number,
/**
 * Whether they outgrew the table, so that more memory would have sped the proof up.
 */
table_full: boolean,
/**
 * The number of columns.
 */
width: number,
/**
 * The number of rows.
 */
height: number,
/**
 * How many in a row win.
 */
k: number,
/**
 * Rows of `X`, `O` and `.`.
 */
board: Array<string>,
/**
 * Who is to move, until the game is over.
 */
turn: MnkPlayer | null,
/**
 * The cells of the winner's completed lines.
 */
winning_cells: Array<MnkCell>,
/**
 * How the game ends under best play.
 */
value: MnkOutcome,
/**
 * The players proved unable to force a win: all that is known when the value is not.
 */
cannot_win: Array<MnkPlayer>, };

export type MoveAnswer = {
/**
 * How well the engine played.
 */
level: EngineLevel,
/**
 * How the deal is scored.
 */
rules: { scoring?: string | number, players?: string | number, pool?: string | number, aid?: boolean, all_pass?: string | number, exit?: string | number, stalingrad?: boolean, greedy?: boolean, gentleman?: boolean, talon_premium?: boolean, without_three?: boolean, no_jumps?: boolean, late_half?: boolean, check_ten?: boolean, open_lead?: boolean, },
/**
 * In open play a card may be the partner's.
 */
move: string,
/**
 * What it is worth.
 */
whists: number,
/**
 * The 95% margin of the sampling; 0 if every layout was counted.
 */
margin: number,
/**
 * What comes of it, in a line.
 */
reason: Message,
/**
 * What was to be decided.
 */
phase: Phase,
/**
 * The layouts of the unseen cards that it was tried in.
 */
layouts: number,
/**
 * The moves that were worth a thought, from the best.
 */
choices: Array<MoveWorth>, };

export type MoveJudgement = "mistake" | "unlucky" | "sound";

export type MoveWorth = {
/**
 * The choice.
 */
move: string,
/**
 * For a card, it and those that are just the same.
 */
equals: Array<string>,
/**
 * What it is worth.
 */
whists: number,
/**
 * The 95% margin of that.
 */
margin: number,
/**
 * How far it is behind the best.
 */
loss: number,
/**
 * The 95% margin of that. It is the narrower, since both were tried in the same layouts.
 */
loss_margin: number,
/**
 * Whether the loss is within its margin, so that it may be as good as the best.
 */
close: boolean, };

export type NetComparison = { "kind": "same", mirrored: boolean, quarters: Array<string>, } | { "kind": "opposites", number: number, first: number, second: number, } | { "kind": "mirror-image" };

export type NetFaces = { left: number, right: number, top: number, front: number, bottom: number, back: number, };

export type NewPractice = {
/**
 * What the user is to do.
 */
kind: PracticeKind,
/**
 * 1, 2 or 3, from the easiest.
 */
grade: number,
/**
 * Any number.
 */
seed: number, };

export type NextInDeal = { deal: PlayedDeal, level?: string, within?: number, };

export type NextMove = {
/**
 * 1, 2 or 3: first, second or third hand.
 */
seat?: number,
/**
 * His ten cards as dealt.
 */
hand?: string,
/**
 * The calls of the auction, from first hand.
 */
bids: Array<string>,
/**
 * The talon's cards that are face up.
 */
talon?: string,
/**
 * In the declarer's own view only.
 */
discard?: string,
/**
 * The game declared; a misère needs none.
 */
contract?: string,
/**
 * The defenders' calls, from the declarer's left.
 */
whists: Array<string>,
/**
 * A lone whister's choice.
 */
open?: boolean,
/**
 * The other hands that lie open, as dealt.
 */
shown?: Hands,
/**
 * The cards played, without the talon's.
 */
played?: string,
/**
 * `beginner`, `club` or `master`, the default.
 */
level?: string,
/**
 * Chooses the layouts that are drawn; 0 by default.
 */
seed?: number,
/**
 * Think on until the margins are at most so many whists.
 */
within?: number, scoring?: string | number, players?: string | number, pool?: string | number, aid?: boolean, all_pass?: string | number, exit?: string | number, stalingrad?: boolean, greedy?: boolean, gentleman?: boolean, talon_premium?: boolean, without_three?: boolean, no_jumps?: boolean, late_half?: boolean, check_ten?: boolean, open_lead?: boolean, };

export type Odds = {
/**
 * The declarer's ten cards.
 */
hand: string,
/**
 * The two that he put away, unless `hand` has them in brackets.
 */
discard: string,
/**
 * 1, 2 or 3.
 */
lead: number,
/**
 * A declarer on lead sees the defenders' hands first.
 */
open_lead: boolean,
/**
 * A misère unless given.
 */
contract: string | null,
/**
 * Count a misère's tricks too, which is slow.
 */
tricks: boolean, };

export type OddsAnswer = {
/**
 * The discard as read.
 */
discard: Array<string>,
/**
 * The misère or the strain.
 */
contract: string,
/**
 * The bid, if a level was named.
 */
bid: string | null,
/**
 * All layouts.
 */
layouts: number,
/**
 * Those in which the misère or the bid is made.
 */
made: number | null,
/**
 * The blind lead that makes the misère most often.
 */
first_card: string | null,
/**
 * For a misère, ♠ ♣ ♦ ♥.
 */
suits: Array<SuitOdds> | null,
/**
 * A layout that catches the misère, after `first_card` if there is one.
 */
catching: { hands: Array<Array<string>>, leader: number } | null,
/**
 * Whether hiding the discard might make the misère stand more often.
 */
guess_may_help: boolean,
/**
 * The layouts with 0, 1, … 10 tricks.
 */
tricks: [number, number, number, number, number, number, number, number, number, number, number] | null,
/**
 * The average of those tricks.
 */
average: number | null,
/**
 * The blind lead with the best average, which `tricks` assumes.
 */
tricks_first_card: string | null,
/**
 * Whether that is not `first_card`, so that `made` and `tricks` rest on different leads.
 */
two_leads: boolean,
/**
 * The declarer's cards.
 */
hand: Array<string>,
/**
 * Who leads.
 */
lead: number,
/**
 * Whether a declarer on lead sees the defenders' hands first.
 */
open_lead: boolean, };

export type PageMessages = { en: { [key in string]: Array<SentencePart> }, ru: { [key in string]: Array<SentencePart> }, };

export type PageMessagesRequest = Record<symbol, never>;

export type PatternSummary = {
/**
 * The pattern as it was read.
 */
pattern: string,
/**
 * Whether it has a completion.
 */
possible: boolean,
/**
 * How many it has, unless that was left out or the pattern is too long to count.
 */
count: string | null,
/**
 * Why it has none.
 */
flaw: { kind: "unopened" | "unclosed" | "odd-length", position: number | null } | null, };

export type Phase = "bid" | "discard" | "contract" | "whist" | "open" | "card" | "over";

export type PlaceWolves = {
/**
 * Rows of 0 and 1, or a MovingAI map.
 */
maze: string,
/**
 * `statement` unless given, `touch` or `classic`.
 */
rules: string | null,
/**
 * How many Wolves there are.
 */
wolves: number,
/**
 * The moves that they have; any number unless given.
 */
moves: number | null,
/**
 * Add a chase, which takes more time and memory.
 */
example: boolean,
/**
 * The most megabytes to take; 256 unless given.
 */
memory: number | null, };

export type PlayStep = {
/**
 * Who plays it.
 */
player: number,
/**
 * The card.
 */
card: string,
/**
 * Who takes the trick, if this card ends one.
 */
winner: number | null, };

export type PlayedCard = {
/**
 * The tricks that it cost its side.
 */
cost: number,
/**
 * For a mistake, a best card in its place.
 */
better: string | null,
/**
 * For a mistake in a deal with a score, the whists by which it moved the declarer's result.
 */
whists: number | null,
/**
 * Who plays it.
 */
player: number,
/**
 * The card.
 */
card: string,
/**
 * Who takes the trick, if this card ends one.
 */
winner: number | null, };

export type PlayedChase = {
/**
 * Each move of the Wolves, with the Hare's answer.
 */
turns: Array<ChaseTurn>,
/**
 * Why the turns stop.
 */
ending: ChaseEnding, };

export type PlayedDeal = {
/**
 * The code of all 32 cards.
 */
cards: string,
/**
 * The person's seat: 1, 2 or 3.
 */
seat: number, rules: { scoring?: string | number, players?: string | number, pool?: string | number, aid?: boolean, all_pass?: string | number, exit?: string | number, stalingrad?: boolean, greedy?: boolean, gentleman?: boolean, talon_premium?: boolean, without_three?: boolean, no_jumps?: boolean, late_half?: boolean, check_ten?: boolean, open_lead?: boolean, },
/**
 * Every seat's, the forced ones too.
 */
moves: Array<string>, };

export type PlayedTrick = { cards: Array<[number, string]>,
/**
 * None while it is unfinished, and if the talon takes it.
 */
winner: number | null, };

export type PossibleDiscard = {
/**
 * The two cards.
 */
discard: Array<string>,
/**
 * Its share of the odds; 0 if there are none.
 */
chance: number, };

export type Practice = {
/**
 * The problem's name.
 */
problem: string,
/**
 * The user's own cards, in order, without the replies.
 */
played?: string,
/**
 * His discard, if the problem asks for one.
 */
discard?: string, };

export type PracticeKind = "catch" | "escape" | "make" | "discard" | "hidden";

export type PracticeMistake = {
/**
 * Its place in `steps`; none for a discard.
 */
at: number | null,
/**
 * The card, or the two of the discard.
 */
cards: Array<string>,
/**
 * Each card, or each discard, that was right.
 */
right: Array<Array<string>>,
/**
 * The hands after it, in the deal that refutes it.
 */
hands: [Array<string>, Array<string>, Array<string>],
/**
 * That deal's discard. A hidden one is one that punishes the mistake, and may not be his own.
 */
discard: Array<string>,
/**
 * Best play from there until the task is lost.
 */
refutation: Array<PlayStep>,
/**
 * If the mistake leaves the defenders a guess, the card of `refutation` that guesses wrong.
 */
wrong_guess: string | null, };

export type PracticeName = {
/**
 * The task and the whole deal, in letters, digits and `-`.
 */
problem: string, };

export type PracticeOutcome = "going" | "solved" | "failed" | "unlucky";

export type Practised = {
/**
 * What he is to do.
 */
kind: PracticeKind,
/**
 * A misère or a bid.
 */
contract: string,
/**
 * Who leads to the first trick.
 */
leader: number,
/**
 * The hands that he plays.
 */
user: Array<number>,
/**
 * The hands at the start.
 */
dealt: [Array<string>, Array<string>, Array<string>],
/**
 * His cards and the replies, up to his next turn.
 */
steps: Array<PlayStep>,
/**
 * The hands now. A discard that is hidden or not yet chosen is still in the declarer's.
 */
hands: [Array<string>, Array<string>, Array<string>],
/**
 * Who plays next.
 */
turn: number,
/**
 * Each player's tricks.
 */
taken: [number, number, number],
/**
 * The cards that he may play or discard; none once it is over.
 */
legal: Array<string>,
/**
 * Those that are no mistake, or one right discard.
 */
hint: Array<string>,
/**
 * The hidden discards that are still possible.
 */
possible: Array<Array<string>>,
/**
 * The discard, unless it is still hidden or to be chosen.
 */
discard: Array<string> | null,
/**
 * Whether it is over, and how.
 */
outcome: PracticeOutcome,
/**
 * What went wrong, if he has failed.
 */
mistake: PracticeMistake | null, };

export type Prove = {
/**
 * The number of columns.
 */
width: number,
/**
 * The number of rows.
 */
height: number,
/**
 * How many in a row win.
 */
k: number,
/**
 * The moves so far, as `X,Y X,Y ...`.
 */
played: string,
/**
 * Prove the value after every move too.
 */
each_move: boolean,
/**
 * The most megabytes for the table of positions; 256 unless given.
 */
memory: number | null, };

export type Pulka = { rules: { scoring?: string | number, players?: string | number, pool?: string | number, aid?: boolean, all_pass?: string | number, exit?: string | number, stalingrad?: boolean, greedy?: boolean, gentleman?: boolean, talon_premium?: boolean, without_three?: boolean, no_jumps?: boolean, late_half?: boolean, check_ten?: boolean, open_lead?: boolean, },
/**
 * Chooses the cards of the deals to come, and who deals first.
 */
seed: number,
/**
 * The last may be unfinished.
 */
deals: Array<PlayedDeal>,
/**
 * Of the names and the lines.
 */
lang?: string, };

export type PulkaScore = {
/**
 * The sheet as `pref score` reads it: this, then the lines.
 */
heading: string,
/**
 * One for each finished deal.
 */
lines: Array<string>,
/**
 * The person comes first.
 */
score: SheetScore,
/**
 * None while a deal is unfinished, and once the pool is full.
 */
next: PlayedDeal | null, };

export type Pursue = {
/**
 * Rows of 0 and 1, or a MovingAI map.
 */
maze: string,
/**
 * `statement` unless given, `touch` or `classic`.
 */
rules: string | null,
/**
 * The cells of one to three Wolves.
 */
wolves: Array<[number, number]>,
/**
 * The Hare's cell.
 */
hare: [number, number],
/**
 * The cells that the Hare has stepped to.
 */
steps: Array<[number, number]>, };

export type Pursuit = {
/**
 * Rows of the moves to the catch from each cell of the Hare; 0 where it cannot stand.
 */
heat: Array<Array<number | null>>,
/**
 * The position after the steps and the Wolves' replies.
 */
run: HareRun,
/**
 * Whether the Hare is caught within the limit.
 */
wins: boolean,
/**
 * The fewest moves, if so.
 */
moves: number | null,
/**
 * The Wolves' cells after the first of them.
 */
first_move: Array<[number, number]> | null,
/**
 * Why the Hare is not caught.
 */
safe: HareSafety | null,
/**
 * `statement`, `touch` or `classic`.
 */
rules: string,
/**
 * Where the Wolves start.
 */
wolves: Array<[number, number]>,
/**
 * Where the Hare starts.
 */
hare: [number, number],
/**
 * Every legal first move.
 */
options: Array<WolfOption>,
/**
 * Best play from the start.
 */
chase: PlayedChase,
/**
 * Whether the search went past the limit. If not, an option that catches later has no `moves`,
 * and a chase with no catch has no turns.
 */
complete: boolean, };

export type PursuitVerdict = {
/**
 * Whether the Hare is caught within the limit.
 */
wins: boolean,
/**
 * The fewest moves, if so.
 */
moves: number | null,
/**
 * The Wolves' cells after the first of them.
 */
first_move: Array<[number, number]> | null,
/**
 * Why the Hare is not caught.
 */
safe: HareSafety | null,
/**
 * `statement`, `touch` or `classic`.
 */
rules: string,
/**
 * Where the Wolves start.
 */
wolves: Array<[number, number]>,
/**
 * Where the Hare starts.
 */
hare: [number, number],
/**
 * Every legal first move.
 */
options: Array<WolfOption>,
/**
 * Best play from the start.
 */
chase: PlayedChase,
/**
 * Whether the search went past the limit. If not, an option that catches later has no `moves`,
 * and a chase with no catch has no turns.
 */
complete: boolean, };

export type RankCompletion = {
/**
 * A line of `(`, `)` and `?`.
 */
pattern: string,
/**
 * The completion.
 */
word: string,
/**
 * Leave the count out.
 */
uncounted: boolean, };

export type RankDiscards = {
/**
 * The declarer's twelve cards.
 */
hand: string,
/**
 * 1, 2 or 3.
 */
lead: number,
/**
 * A declarer on lead sees the defenders' hands first.
 */
open_lead: boolean, };

export type ReadCalls = {
/**
 * The auction, the contract, the whists, and `open` or `closed`, as far as they have gone.
 */
calls: Array<string>, scoring?: string | number, players?: string | number, pool?: string | number, aid?: boolean, all_pass?: string | number, exit?: string | number, stalingrad?: boolean, greedy?: boolean, gentleman?: boolean, talon_premium?: boolean, without_three?: boolean, no_jumps?: boolean, late_half?: boolean, check_ten?: boolean, open_lead?: boolean, };

export type ReadCards = {
/**
 * In any notation.
 */
cards: string, };

export type ReadDeal = {
/**
 * In any layout. It need not say who leads.
 */
deal: string, };

export type ReadMaze = {
/**
 * Rows of 0 and 1, or a MovingAI map.
 */
maze: string, };

export type ReadRecord = { text: string, };

export type Recommendation = {
/**
 * In open play a card may be the partner's.
 */
move: string,
/**
 * What it is worth.
 */
whists: number,
/**
 * The 95% margin of the sampling; 0 if every layout was counted.
 */
margin: number,
/**
 * What comes of it, in a line.
 */
reason: Message,
/**
 * What was to be decided.
 */
phase: Phase,
/**
 * The layouts of the unseen cards that it was tried in.
 */
layouts: number,
/**
 * The moves that were worth a thought, from the best.
 */
choices: Array<MoveWorth>, };

export type Review = {
/**
 * The record of a deal, whole or stopped.
 */
text: string,
/**
 * Only the moves of this seat: 1, 2 or 3.
 */
seat?: number,
/**
 * Chooses the layouts that are drawn; 0 by default.
 */
seed?: number,
/**
 * The widest margin, in whists; 2 by default.
 */
within?: number, scoring?: string | number, players?: string | number, pool?: string | number, aid?: boolean, all_pass?: string | number, exit?: string | number, stalingrad?: boolean, greedy?: boolean, gentleman?: boolean, talon_premium?: boolean, without_three?: boolean, no_jumps?: boolean, late_half?: boolean, check_ten?: boolean, open_lead?: boolean, };

export type Reviewed = {
/**
 * How the deal is scored.
 */
rules: { scoring?: string | number, players?: string | number, pool?: string | number, aid?: boolean, all_pass?: string | number, exit?: string | number, stalingrad?: boolean, greedy?: boolean, gentleman?: boolean, talon_premium?: boolean, without_three?: boolean, no_jumps?: boolean, late_half?: boolean, check_ten?: boolean, open_lead?: boolean, },
/**
 * If it is over, each result in whists: the three hands', then a fourth player's.
 */
results: Array<number> | null,
/**
 * The whists that each hand lost by the mistakes listed.
 */
lost: [number, number, number],
/**
 * The mistakes from the dearest, then the unlucky moves, then the sound ones.
 */
moves: Array<ReviewedMove>, };

export type ReviewedMove = {
/**
 * How many moves came before it.
 */
after: number,
/**
 * Who chose it.
 */
seat: number,
/**
 * What was to be decided.
 */
phase: Phase, skill: Skill,
/**
 * The trick of a card, from 1.
 */
trick: number | null,
/**
 * What he did.
 */
move: string,
/**
 * The engine's choice; if he was unlucky, the move that would have done better.
 */
better: string,
/**
 * The whists that he lost by it on average.
 */
loss: number,
/**
 * The 95% margin of that.
 */
margin: number,
/**
 * What is to be said of it.
 */
judgement: MoveJudgement, };

export type Scene = { phase: Phase,
/**
 * Whose call or card comes next.
 */
turn: number,
/**
 * Who chooses it.
 */
chooser: number,
/**
 * From first hand.
 */
seats: [SeatScene, SeatScene, SeatScene],
/**
 * Its cards that are face up; null if it stays down for the whole deal.
 */
talon: Array<string> | null,
/**
 * The talon's card that sets the suit of this trick.
 */
talon_lead: string | null,
/**
 * Empty unless he sees it.
 */
discard: Array<string>, declarer: number | null, contract: string | null,
/**
 * The tricks that whisters have to take.
 */
duty: number | null,
/**
 * The price, if this is an all-pass.
 */
all_pass: number | null,
/**
 * His moves, if the choice is his.
 */
legal: Array<string>,
/**
 * Of those, the bid that repeats the highest: «здесь».
 */
hold: string | null,
/**
 * The next move, whoever makes it, if there is no other.
 */
forced: string | null,
/**
 * Cards that finish the deal, if the tricks to come cannot change its score.
 */
rest: Array<string> | null,
/**
 * Once the deal is over, or if it is `open`.
 */
whole: WholeDeal | null,
/**
 * Once the deal is over.
 */
ending: DealEnding | null,
/**
 * All that was said, in order.
 */
calls: Array<SeatCall>,
/**
 * The last may be unfinished.
 */
tricks: Array<PlayedTrick>,
/**
 * How many moves came before his last free choice.
 */
back: number | null, };

export type ScoreSheet = {
/**
 * The players, then a deal a line.
 */
text: string, scoring?: string | number, players?: string | number, pool?: string | number, aid?: boolean, all_pass?: string | number, exit?: string | number, stalingrad?: boolean, greedy?: boolean, gentleman?: boolean, talon_premium?: boolean, without_three?: boolean, no_jumps?: boolean, late_half?: boolean, check_ten?: boolean, open_lead?: boolean, };

export type ScoredDeal = {
/**
 * A bid, or the misère.
 */
contract: string,
/**
 * How it is scored.
 */
rules: ScoringRules,
/**
 * The tricks that the declarer is short, or takes in a misère; 0 if the contract is made.
 */
down: number,
/**
 * What the defenders said; nothing in a misère.
 */
defence: Defence | null,
/**
 * The declarer's pool.
 */
pool: number,
/**
 * The declarer's mountain.
 */
mountain: number,
/**
 * All the whists written on him, consolation included.
 */
defence_whists: number,
/**
 * The whisters' mountain, for tricks short of their duty.
 */
defence_mountain: number,
/**
 * The change in his final result once all this is settled.
 */
whists: number, };

export type ScoringRules = {
/**
 * The convention.
 */
scoring: ConventionName,
/**
 * 3 or 4.
 */
players: number,
/**
 * When the defenders whist.
 */
whist: Whisting, };

export type Seat = "south" | "west" | "north" | "east";

export type SeatCall = { seat: number, phase: Phase, call: string, };

export type SeatScene = {
/**
 * If he sees them.
 */
cards: Array<string> | null, count: number, taken: number,
/**
 * His last word in the auction, or what stands for him against the contract.
 */
call: string | null, };

export type SentencePart = string | { argument: string, } | { selector: string, variants: Array<[string, Array<SentencePart>]>, default: number, };

export type SheetScore = {
/**
 * How it was scored.
 */
rules: { scoring?: string | number, players?: string | number, pool?: string | number, aid?: boolean, all_pass?: string | number, exit?: string | number, stalingrad?: boolean, greedy?: boolean, gentleman?: boolean, talon_premium?: boolean, without_three?: boolean, no_jumps?: boolean, late_half?: boolean, check_ten?: boolean, open_lead?: boolean, },
/**
 * How many deals it has.
 */
deals: number,
/**
 * The points that all the pools together still lack.
 */
pool_left: number,
/**
 * Clockwise.
 */
players: Array<Standing>,
/**
 * Their results in whists.
 */
results: Array<number>,
/**
 * Who owes whom.
 */
settlement: Array<Debt>, };

export type ShowDeal = { deal: PlayedDeal,
/**
 * Show the cards that his seat does not see, as in a review.
 */
open?: boolean,
/**
 * Of the record.
 */
lang?: string, };

export type Skill = "bidding" | "whisting" | "declaring" | "defending" | "all-pass";

export type Solve = {
/**
 * In any layout. The declarer may still have twelve cards.
 */
deal: string,
/**
 * 1, 2 or 3. This and the next three may add to the text, but not contradict it.
 */
lead: number | null,
/**
 * The declarer's seat, in a deal with named seats.
 */
declarer: string | null,
/**
 * A misère unless given.
 */
contract: string | null,
/**
 * The two cards put away.
 */
discard: string | null,
/**
 * The cards played so far, in their order.
 */
played: string,
/**
 * Also judge the misère for defenders who do not know the discard.
 */
hidden_discard: boolean,
/**
 * The discards that they must allow for, with their odds: `TWO=W; TWO=W`.
 */
among: string | null,
/**
 * For a guess without `among`, find the declarer's best odds too, which takes seconds.
 */
best_odds: boolean,
/**
 * `sochi` (the default), `leningrad` or `rostov`.
 */
scoring: string | null,
/**
 * 3 (the default) or 4.
 */
players: number | null,
/**
 * `best` (the default) or `always`. A deal with cards played was whisted, whatever this says.
 */
whist: string | null,
/**
 * The language of the answer's `diagram`.
 */
lang: string, };

export type Solved = {
/**
 * The misère or the strain.
 */
contract: string,
/**
 * The bid, if a level was named.
 */
bid: string | null,
/**
 * The count with best play from the position.
 */
tricks: number,
/**
 * What that count is worth, in a full deal with a level or a misère. Once a card is played,
 * the deal counts as whisted.
 */
score: ScoredDeal | null,
/**
 * The cards played so far.
 */
played: Array<PlayedCard>,
/**
 * The hands after them.
 */
hands: [Array<string>, Array<string>, Array<string>],
/**
 * The cards of the unfinished trick.
 */
table: Array<string>,
/**
 * The tricks that each player has taken.
 */
taken: [number, number, number],
/**
 * Who plays next; `None` at the end.
 */
turn: number | null,
/**
 * Each legal card.
 */
values: Array<CardValue>,
/**
 * Best play to the end.
 */
line: Array<PlayStep>,
/**
 * Who takes each trick of `played` and then of `line`.
 */
winners: Array<number>,
/**
 * The deal before its first card.
 */
deal: DealRead,
/**
 * The cards in no hand.
 */
out_of_play: Array<string>,
/**
 * The deal as a forum prints it. Every command reads it back.
 */
diagram: string,
/**
 * If the declarer has twelve cards, all his discards, the best first. The rest follows the best.
 */
discards: Array<DiscardValue>,
/**
 * If it was asked for.
 */
hidden_discard: HiddenAnswer | null, };

export type SplitOdds = {
/**
 * Player 2's cards in the suit.
 */
left: number,
/**
 * Player 3's.
 */
right: number,
/**
 * The layouts with this split.
 */
layouts: number,
/**
 * Those of them in which the misère stands.
 */
made: number, };

export type Standing = {
/**
 * As it was written.
 */
name: string,
/**
 * His pool.
 */
pool: number,
/**
 * His mountain.
 */
mountain: number,
/**
 * His whists on each player, in the sheet's order.
 */
whists: Array<number>,
/**
 * His result in whists if the pulka ends now.
 */
result: number,
/**
 * The same in whole whists, which sum to zero.
 */
settled: number,
/**
 * What stands on the paper.
 */
figures: Figures, };

export type SuitOdds = {
/**
 * The suit.
 */
suit: string,
/**
 * Whether no run of the defenders' leads and discards in it catches the declarer, however it lies.
 */
clean: boolean,
/**
 * Each way that it can split, by player 2's length.
 */
splits: Array<SplitOdds>, };

export type TalonChoice = {
/**
 * The two cards taken.
 */
talon: Array<string>,
/**
 * The best choice with them.
 */
best: AdviceChoice, };

export type TalonOdds = {
/**
 * The two cards taken.
 */
talon: Array<string>,
/**
 * The two cards put away.
 */
discard: Array<string>,
/**
 * For a blind lead, the first card that makes it most often.
 */
first_card: string | null,
/**
 * Those in which the misère stands.
 */
made: number, };

export type Whisting = "best" | "always";

export type WholeDeal = { dealt: [Array<string>, Array<string>, Array<string>], talon: [string, string], record: string, };

export type WolfOption = {
/**
 * Where they stand after it.
 */
wolves: Array<[number, number]>,
/**
 * Whether it is itself the catch.
 */
catches: boolean,
/**
 * The fewest moves that start with it.
 */
moves: number | null, };

export type WolfStart = {
/**
 * Whether some start catches any Hare within the limit.
 */
wins: boolean,
/**
 * The capture time, if so.
 */
moves: number | null,
/**
 * `statement`, `touch` or `classic`.
 */
rules: string,
/**
 * The best start, whatever the limit.
 */
wolves: Array<[number, number]> | null,
/**
 * The moves in which it catches any Hare.
 */
capture_time: number | null,
/**
 * If asked for, the Hare's best cell against that start, or else against Wolves in the centre.
 */
example?: PursuitVerdict, };
