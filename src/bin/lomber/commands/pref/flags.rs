//! A request's fields as flags, each declared once for all the commands that take it.

use clap::Arg;
use lomber::preferans::Player;
use lomber::text::{Message, message};

use crate::commands::values;

/// For clap's `mut_args`: makes each field the flag of its name, in the order of the fields.
pub fn from_fields() -> impl FnMut(Arg) -> Arg {
    let mut order = 0..;
    move |field| match field.get_id().as_str().replace('_', "-") {
        name if name == "file" => field,
        name => with_value(field, &name).long(name).display_order(order.next()),
    }
}

fn with_value(flag: Arg, name: &str) -> Arg {
    match name {
        // A hand may start with a void, as in `-, 789, 789, 789X`.
        "hand" => flag.value_name("CARDS").allow_hyphen_values(true),
        "played" => flag.value_name("CARDS"),
        "discard" => flag.value_name("TWO").allow_hyphen_values(true),
        "among" => flag.value_name("TWO[=W]; …").allow_hyphen_values(true),
        "lead" => flag.value_name("1|2|3").value_parser(player),
        "declarer" => flag.value_name("SEAT"),
        "at-least" => flag.value_name("BID"),
        "within" => {
            flag.value_name("WHISTS").value_parser(values::fraction).allow_negative_numbers(true)
        }
        "scoring" => flag.value_name("sochi|leningrad|rostov"),
        "players" => flag.value_name("3|4"),
        "whist" => flag.value_name("best|always"),
        _ => flag,
    }
}

fn player(text: &str) -> Result<u8, Message> {
    let number = text.parse().ok().filter(|&number| Player::from_number(number).is_some());
    number.ok_or_else(|| message!("flag-player"))
}
