//! A deal as one seat sees it, ready to be drawn.

use serde::{Deserialize, Serialize};

use super::{PlayedDeal, language};
use crate::Progress;
use crate::api::pref::game::calls::SeatCall;
use crate::api::{Question, Refusal, Sealed};
use crate::messages::Language;
use crate::preferans::game::{Game, Hand, Move, Phase};
use crate::preferans::{Card, Cards, Declaration};

/// The route `pref/play`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct ShowDeal {
    deal: PlayedDeal,
    /// Show the cards that his seat does not see, as in a review.
    open: Option<bool>,
    /// Of the record.
    lang: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Scene {
    phase: Phase,
    /// Whose call or card comes next.
    turn: Hand,
    /// Who chooses it.
    chooser: Hand,
    /// From first hand.
    seats: [SeatScene; 3],
    /// Its cards that are face up; null if it stays down for the whole deal.
    talon: Option<Vec<Card>>,
    /// The talon's card that sets the suit of this trick.
    talon_lead: Option<Card>,
    /// Empty unless he sees it.
    discard: Cards,
    declarer: Option<Hand>,
    contract: Option<Declaration>,
    /// The tricks that whisters have to take.
    duty: Option<u8>,
    /// The price, if this is an all-pass.
    all_pass: Option<u8>,
    #[serde(flatten)]
    history: History,
    /// His moves, if the choice is his.
    legal: Vec<Move>,
    /// Of those, the bid that repeats the highest: «здесь».
    hold: Option<Move>,
    /// The next move, whoever makes it, if there is no other.
    forced: Option<Move>,
    /// Cards that finish the deal, if the tricks to come cannot change its score.
    rest: Option<Vec<Move>>,
    /// Once the deal is over, or if it is `open`.
    whole: Option<WholeDeal>,
    /// Once the deal is over.
    ending: Option<DealEnding>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SeatScene {
    /// If he sees them.
    cards: Option<Cards>,
    count: usize,
    taken: u8,
    /// His last word in the auction, or what stands for him against the contract.
    call: Option<Move>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct History {
    /// All that was said, in order.
    calls: Vec<SeatCall>,
    /// The last may be unfinished.
    tricks: Vec<PlayedTrick>,
    /// How many moves came before his last free choice.
    back: Option<usize>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlayedTrick {
    cards: Vec<(Hand, Card)>,
    /// None while it is unfinished, and if the talon takes it.
    winner: Option<Hand>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WholeDeal {
    dealt: [Cards; 3],
    talon: [Card; 2],
    record: String,
}

/// What the deal writes. Each list has the three hands, then a fourth player.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DealEnding {
    /// The tricks that the declarer is short, or takes in a misère.
    down: u8,
    pool: Vec<i64>,
    mountain: Vec<i64>,
    /// Each player's on all the others.
    whists: Vec<f64>,
    results: Vec<f64>,
}

impl Sealed for ShowDeal {}

impl Question for ShowDeal {
    type Answer = Scene;

    fn answer(&self, _: &Progress) -> Result<Scene, Refusal> {
        let (game, own) = self.deal.read()?;
        let (table, view, ending) = (game.table(), game.view(own), DealEnding::of(&game));
        let (rules, outcome, legal) = (table.rules(), table.outcome(), view.legal());
        let is_open = self.open == Some(true);
        let is_known = is_open || ending.is_some();
        let history = History::of(&game, own);
        let seats = Hand::ALL.map(|seat| SeatScene {
            cards: if is_open { Some(game.held(seat)) } else { view.held(seat) },
            count: game.held(seat).len(),
            taken: table.taken(seat),
            call: match table.contract() {
                Some(_) => outcome.calls[seat as usize].map(Move::from),
                None => history.calls.iter().rfind(|it| it.seat == seat).map(|it| it.call),
            },
        });
        let bid = table.contract().and_then(|contract| contract.bid());
        let stays_down = table.is_all_pass() && rules.convention.all_pass_in_whists;
        Ok(Scene {
            phase: table.phase(),
            turn: table.turn(),
            chooser: table.chooser(),
            seats,
            talon: (!stays_down).then(|| table.talon().collect()),
            talon_lead: table.tricks.talon_lead,
            discard: if is_known { game.now.discard } else { view.discard },
            declarer: table.declarer(),
            contract: table.contract(),
            duty: bid.map(|bid| rules.convention.stakes(bid).duty),
            all_pass: table.is_all_pass().then_some(rules.all_pass[0]),
            history,
            hold: table
                .auction
                .top()
                .filter(|it| table.phase() == Phase::Bid && legal.contains(it)),
            legal,
            forced: if let [only] = game.legal()[..] { Some(only) } else { None },
            rest: game.rest(),
            whole: is_known.then(|| WholeDeal::of(&game, language(self.lang.as_deref()))),
            ending,
        })
    }
}

impl History {
    fn of(game: &Game, own: Hand) -> History {
        let (mut history, mut state) = (History::default(), game.start);
        for (at, &made) in game.moves().iter().enumerate() {
            let (table, seat) = (state.table, state.table.turn());
            if table.chooser() == own && table.legal(state.held()).len() > 1 {
                history.back = Some(at);
            }
            state.apply(made);
            match made {
                Move::Discard(_) => {}
                Move::Card(card) => {
                    let unfinished = history.tricks.pop_if(|trick| trick.cards.len() < 3);
                    let mut trick = unfinished.unwrap_or_default();
                    trick.cards.push((seat, card));
                    trick.winner =
                        Hand::ALL.into_iter().find(|&it| state.table.taken(it) > table.taken(it));
                    history.tricks.push(trick);
                }
                call => history.calls.push(SeatCall { seat, phase: table.phase(), call }),
            }
        }
        history
    }
}

impl WholeDeal {
    fn of(game: &Game, language: Language) -> WholeDeal {
        WholeDeal { dealt: game.start.hands, talon: game.talon(), record: game.record(language) }
    }
}

impl DealEnding {
    fn of(game: &Game) -> Option<DealEnding> {
        let (results, outcome) = (game.results()?, game.table().outcome());
        let (points, players) = (outcome.points(game.table().rules()), results.len());
        Some(DealEnding {
            down: outcome.down(),
            pool: points.pool[..players].to_vec(),
            mountain: points.mountain[..players].to_vec(),
            whists: points.whists[..players].iter().map(|on| on.iter().sum()).collect(),
            results,
        })
    }
}
