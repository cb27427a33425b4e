//! Preferans results. A card is a string such as `10S`, and a player is his number.

use lomber::preferans::{
    Analysis, BidOdds, Card, Cards, Contract, Deal, DiscardOdds, HiddenDiscard, MisereOdds, Play,
    Player, TrickOdds,
};
use serde_json::{Value, json};

pub fn card(card: Card) -> Value {
    format!("{card:#}").into()
}

pub fn cards(cards: Cards) -> Value {
    cards.iter().map(card).collect()
}

pub fn deal(deal: &Deal) -> Value {
    json!({ "hands": Player::ALL.map(|player| cards(deal.hand(player))), "leader": deal.leader().number() })
}

/// The cards of `line`, each with the player who plays it from `play`.
fn line(mut play: Play, line: impl IntoIterator<Item = Card>) -> Vec<Value> {
    let step = |next| {
        let player = play.turn().number();
        play.play(next).expect("a solver's line is legal");
        json!({ "player": player, "card": card(next) })
    };
    line.into_iter().map(step).collect()
}

/// The verdict, and the catching line if there is one.
pub fn verdict(deal: &Deal, catch: Option<&[Card]>) -> Value {
    let play = Play::new(*deal, Contract::Misere);
    json!({ "made": catch.is_none(), "line": catch.map(|cards| line(play, cards.iter().copied())) })
}

pub fn analysis(start: Play, analysis: &Analysis) -> Value {
    let position = analysis.position;
    let mut played = line(start, analysis.played.iter().map(|&(card, _)| card));
    for (step, &(_, cost)) in played.iter_mut().zip(&analysis.played) {
        step["cost"] = cost.into();
    }
    let values = analysis
        .values
        .iter()
        .map(|&(next, tricks)| json!({ "card": card(next), "tricks": tricks }));
    json!({
        "contract": format!("{:#}", start.contract()),
        "tricks": analysis.tricks,
        "played": played,
        "hands": Player::ALL.map(|player| cards(position.hand(player))),
        "table": position.table().map(card).collect::<Value>(),
        "taken": Player::ALL.map(|player| position.taken(player)),
        "turn": (!position.legal().is_empty()).then(|| position.turn().number()),
        "values": values.collect::<Value>(),
        "line": line(position, analysis.line.iter().copied()),
    })
}

/// `position` is where the catching line starts.
pub fn hidden_discard(position: Play, discard: Cards, fate: &HiddenDiscard) -> Value {
    let (verdict, catch) = match fate {
        HiddenDiscard::Made => ("made", None),
        HiddenDiscard::Guess => ("guess", None),
        HiddenDiscard::Caught(catch) => ("caught", Some(line(position, catch.iter().copied()))),
    };
    json!({ "verdict": verdict, "discard": cards(discard), "line": catch })
}

pub fn misere_odds(odds: &MisereOdds) -> Value {
    let suits = odds.suits.each_ref().map(|suit| {
        let splits = suit.splits.iter().map(|split| {
            json!({ "left": split.left, "right": split.right, "layouts": split.layouts, "made": split.made })
        });
        json!({ "suit": format!("{:#}", suit.suit), "clean": suit.clean, "splits": splits.collect::<Value>() })
    });
    json!({
        "layouts": odds.layouts,
        "made": odds.made,
        "first_card": odds.first_card.map(card),
        "suits": suits,
        "catching": odds.catching.as_ref().map(deal),
    })
}

/// `misere`'s fields and `tricks`'s in one object; either may be missing.
pub fn odds(contract: Contract, misere: Option<&MisereOdds>, tricks: Option<&TrickOdds>) -> Value {
    let mut odds = misere.map_or_else(|| json!({}), misere_odds);
    odds["contract"] = format!("{contract:#}").into();
    if let Some(tricks) = tricks {
        odds["layouts"] = tricks.layouts().into();
        odds["tricks"] = json!(tricks.tricks);
        odds["average"] = tricks.average().into();
        odds["tricks_first_card"] = tricks.first_card.map(card).into();
    }
    odds
}

fn discard(odds: &DiscardOdds) -> Value {
    json!({ "discard": cards(odds.discard), "made": odds.made, "first_card": odds.first_card.map(card) })
}

pub fn discards(ranking: &[DiscardOdds]) -> Value {
    json!({
        "layouts": ranking.first().map(|odds| odds.layouts),
        "discards": ranking.iter().map(discard).collect::<Value>(),
    })
}

pub fn bid(odds: &BidOdds) -> Value {
    let talons = odds.talons.iter().map(|talon| {
        let mut best = discard(&talon.best);
        best["talon"] = cards(talon.talon);
        best
    });
    let by_card = odds.by_card().into_iter();
    json!({
        "cases": odds.cases,
        "made": odds.made,
        "layouts": odds.talons.first().map(|talon| talon.best.layouts),
        "cards": by_card.map(|(next, cases, made)| json!({ "card": card(next), "cases": cases, "made": made })).collect::<Value>(),
        "talons": talons.collect::<Value>(),
    })
}
