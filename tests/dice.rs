//! Dice: the library against its slow twin, and the command.

use lomber::Progress;
use lomber::api::Question;
use lomber::api::dice::GroupNets;
use lomber::dice::{Comparison, Face, Net, Symmetry, group};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::common::{answer, json, refusal, seeded};
use crate::twins::dice as twin;

const SYMMETRIES: [Symmetry; 2] = [Symmetry::Rotations, Symmetry::Mirrors];
const AS_PRINTED: &str = "3\n1 2 6 4 5 3\n4 6 1 5 3 2\n4 1 3 6 2 5\n";
const TWO_DICE: &str =
    "Число различных кубиков - 2\nРазвертки кубика N 1: 1 2\nРазвертки кубика N 2: 3\n";

fn opposite(net: Net, number: u8) -> u8 {
    let face = Face::ALL.iter().position(|&face| net.on(face) == number).unwrap();
    net.on([Face::Right, Face::Left, Face::Bottom, Face::Back, Face::Top, Face::Front][face])
}

#[test]
fn all_nets_make_30_dice_or_15_with_mirrors() {
    let nets = twin::all_nets();
    for (symmetry, count) in SYMMETRIES.into_iter().zip([30, 15]) {
        assert_eq!(group(&nets, symmetry).len(), count);
        assert_eq!(group(&nets, symmetry), twin::group(&nets, symmetry));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn groups_match_the_twin(nets in prop::collection::vec(select(twin::all_nets()), 0..30), symmetry in select(&SYMMETRIES)) {
        prop_assert_eq!(group(&nets, symmetry), twin::group(&nets, symmetry));
    }

    #[test]
    fn every_reason_holds(net in select(twin::all_nets()), symmetry in select(&SYMMETRIES)) {
        let (same, reflected) = (twin::positions(net, symmetry), twin::positions(net, Symmetry::Mirrors));
        for other in twin::all_nets() {
            match net.compare(other, symmetry) {
                Comparison::Same(turn) => {
                    let mut numbers = Face::ALL.map(|face| net.on(face));
                    if turn.is_mirrored() {
                        numbers.swap(0, 1);
                    }
                    let turned = turn.quarters().iter().fold(Net::new(numbers).unwrap(), |net, quarter| quarter.apply(net));
                    prop_assert_eq!((turned, turn.apply(net)), (other, other));
                    prop_assert!(same.contains(&other) && turn.quarters().len() <= 3);
                }
                Comparison::Opposites { number, first, second } => {
                    prop_assert_eq!((first, second), (opposite(net, number), opposite(other, number)));
                    prop_assert_ne!(first, second);
                }
                Comparison::MirrorImage => prop_assert!(reflected.contains(&other) && !same.contains(&other)),
            }
        }
    }
}

#[test]
fn the_printed_example_is_three_dice_unless_mended_or_read_another_way() {
    assert!(answer(&["dice"], AS_PRINTED).starts_with("Число различных кубиков - 3\n"));
    assert_eq!(answer(&["dice", "examples/dice.txt"], ""), TWO_DICE);
    for faces in
        ["left,front,top,back,bottom,right", "Левая, передняя, верхняя, задняя, нижняя, правая"]
    {
        assert_eq!(answer(&["dice", "--mirror", "--faces", faces], AS_PRINTED), TWO_DICE);
    }
}

#[test]
fn no_order_of_faces_makes_the_printed_nets_a_rotation() {
    for order in twin::all_nets() {
        let read = |numbers: [u8; 6]| {
            Net::new(Face::ALL.map(|face| numbers[usize::from(order.on(face)) - 1])).unwrap()
        };
        assert_eq!(
            group(&[read([1, 2, 6, 4, 5, 3]), read([4, 6, 1, 5, 3, 2])], Symmetry::Rotations).len(),
            2
        );
    }
}

#[test]
fn timus_gets_the_numbers_alone() {
    assert_eq!(answer(&["dice", "examples/dice.txt", "--format", "timus"], ""), "2\n1 2\n3\n");
}

#[test]
fn json_holds_the_turn_and_the_difference() {
    let dice = &json(&["dice", "examples/dice.txt"], "")["dice"];
    assert_eq!(dice[0]["nets"], json!([1, 2]));
    assert_eq!(dice[0]["turns"][1]["quarters"], json!(["front-to-left"]));
    assert_eq!(
        dice[1]["differences"],
        json!([{ "kind": "opposites", "number": 1, "first": 2, "second": 4 }])
    );
}

#[test]
fn a_request_takes_nets_with_or_without_their_count() {
    for (nets, counted) in [
        ("1 2 6 4 5 3\n4 3 6 2 5 1", false),
        ("2\n1 2 6\n4 5 3\n4 3 6 2 5 1", true),
        ("2 1 2 6 4 5 3\n4 3 6 2 5 1", true),
        ("1 1 2 6 4 5 3\n4 3 6 2 5 1", true),
    ] {
        let mut request = GroupNets::default();
        request.nets = nets.into();
        let answer = request.answer(&Progress::new()).unwrap();
        assert_eq!((&answer.dice[0].nets, answer.counted), (&vec![1, 2], counted), "{nets}");
    }
}

#[test]
fn refusals_name_the_cause() {
    for (flags, input, cause) in [
        (&[][..], "2\n1 2 3 4 5 6", "net 2 of 2"),
        (&[], "1\n1 2 3 4 5 6\n6 5 4 3 2 1", "line 3, column 1"),
        (&[], "1\n1 2 3 4 5 5", "5 comes twice"),
        (&[], "2\n1 2 3 4 5\n1 2 3 4 5 6", "line 2, column 10: the net stops after 5"),
        (&[], "2\n1 2 3 4 5 6\n1 2 3", "line 3, column 6: the net stops after 3"),
        (&[], "2\n1 2 3 4 5 6 1\n6 5 4 3 2 1", "line 2"),
        (&[], "1 2 6 4 5 3\n1 2 6 4 5 3", "line 1, column 1: this line is a net"),
        (&[], "1\n1 2 3\n4 5 5", "line 3, column 5"),
        (&[], "1\n1 2 3 4 5 7", "from 1 to 6, found `7`"),
        (&[], "10000001", "to 10,000,000"),
        (&["--faces", "left,left"], AS_PRINTED, "not yet named"),
    ] {
        let message = refusal(&[&["dice"], flags].concat(), input);
        assert!(message.contains(cause), "{message}");
    }
}
