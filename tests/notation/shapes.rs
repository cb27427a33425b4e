//! Layouts at the edges of the rules: blank cells, voids, odd spacing, and where a deal ends.

use lomber::messages::Language;
use lomber::preferans::Seat::{East, North, South, West};
use lomber::preferans::{Cards, Deal, Given, Notation, Player, Suit, WrittenDeal};
use lomber::text::Reader;

use super::DEAL;
use super::notes::{batch, check};

/// A hand by suit, as `7.89..A`.
fn dotted(hand: Cards) -> String {
    let ranks =
        |suit| hand.in_suit(suit).iter().map(|card| b"789XJQKA"[card.rank() as usize] as char);
    Suit::ALL.map(|suit| String::from_iter(ranks(suit))).join(".")
}

fn assert_read(cases: &[(&str, &str)], read: impl Fn(&str) -> String) {
    let wrong = cases.iter().map(|&(text, right)| (text, read(text), right));
    assert_eq!(Vec::from_iter(wrong.filter(|(_, read, right)| read != right)), []);
}

fn hand(text: &str) -> String {
    text.parse::<Cards>().map_or_else(|error| error.code().into(), dotted)
}

/// The three hands, or the refusal's code and line.
fn deal(text: &str) -> String {
    match WrittenDeal::parse(text, &Given::default()) {
        Ok(deal) => deal.hands.map(dotted).join(" "),
        Err(fault) => format!("{} at {}", fault.error.code(), fault.error.line().unwrap_or(0)),
    }
}

#[test]
fn a_blank_cell_is_a_void_only_where_its_place_is_plain() {
    let cases = [
        (",78,9,K", ".78.9.K"),
        ("78,9,K,", "78.9.K."),
        (",,9,", "..9."),
        (",78,9,", ".78.9."),
        (",78,9,K,", "no-suit"),
        ("78,9", "no-suit"),
        ("78,9,", "no-suit"),
        ("78\t\t9\tK", "78..9.K"),
        ("7 8\t9\tK\tA", "78.9.K.A"),
        ("\t78\t9\tK", ".78.9.K"),
        ("7 8\t\tA\tQ", "which-suit"),
        ("7\tJ\tA\tQ", "7.J.A.Q"),
        ("789 78 - Д;;", "789.78..Q"),
        ("7 8;;;", "78..."),
        ("7,8;9,K;A;Q", "78.9K.A.Q"),
        ("7,8,9 7,8 Т 9", "which-suit"),
        ("7 8, 9 Д, К Т, В", "78.9Q.KA.J"),
        ("7 8 9 К,,,", "7.8.9.K"),
        ("\"7,8\",9,Т,-", "78.9.A."),
        ("\"78,9,Т,-\"", "78.9.A."),
        ("7 8  9  К Т  Д", "78.9.KA.Q"),
        ("♠,♥,♦,♣\n7,8", "7...8"),
        ("♠,♥,♦,♣\n,8", "...8"),
        (",♠,♥,♦,♣\n,,8,9", "..9.8"),
        ("♠,♥,♦,♣\n,,,8,9", "no-suit"),
    ];
    assert_read(&cases, hand);
}

#[test]
fn a_suit_goes_with_the_ranks_on_one_side() {
    let cases = [
        ("♠ 7, 8 ♥ 9, 10 ♣", "which-suit"),
        ("♠ 7, 8; ♥ 9; 10 ♣", "78.X..9"),
        ("♠7 8♥ 9 10", "which-suit"),
        ("♠ 7 8 ♥ 9 10", "78...9X"),
        ("7 8 ♠ 9 10 ♥", "78...9X"),
        ("7 8 ♠9 10 ♥", "which-suit"),
        ("7 8♠ 9", "no-suit"),
        ("♠KD7", "which-suit"),
        ("SKD7", "K..7."),
        ("7♠ и 8♠", "78..."),
        ("7 8 в пике", "78..."),
        ("7 8 в пик", "78J..."),
        ("пик. 7 8, черв. 9", "78...9"),
        ("♠7.8", "card"),
        ("7п 8т. 9б", "7.8.9."),
        ("7тр 8бб 9чр", ".7.8.9"),
        ("пикиТК червы7", "KA...7"),
        ("сем вос вал кор пик", "78JK..."),
        ("туз: пик", "card"),
        ("♠7 (8", "bracket"),
        ("♠7 8)", "card"),
        ("♠7 (6)", "card"),
        ("♠7и 8♠", "card"),
        ("п 7Т\nт 8Т", "7A.8A.."),
        ("7 Т п\n8 Т т", "7A.8A.."),
        ("п78 тТ бТ", "78.A.A."),
    ];
    assert_read(&cases, hand);
}

#[test]
fn a_latin_t_learns_from_hands_in_the_judges_format() {
    let first_card = |first: &str| {
        let rest = "♣T ♣7 ♣9 ♦K ♥K ♥7 ♦Q ♦J ♥Q ♥J\n♠J ♠Q ♠K ♣J ♣Q ♣K ♦T ♥T ♦9 ♥9\n1";
        let text = format!("{first} 7S 8S 9S 8C 7D 8D 8H\n{rest}");
        text.parse::<Deal>().map(|_| deal(&text)).map_err(|error| error.code())
    };
    assert_eq!(first_card("10S 10D 10H").unwrap(), "789X.8.78X.8X .79A.JQK.7JQK JQK.JQK.9A.9A");
    assert_eq!(first_card("AS AD AH").unwrap(), "789A.8.78A.8A .79X.JQK.7JQK JQK.JQK.9X.9X");
    assert_eq!(first_card("AS 10D 10H"), Err("ten-or-ace"));
}

#[test]
fn a_doubt_about_a_latin_t_is_named() {
    let doubt = |rest| Notation::of([rest]).cards("T♠").unwrap_err().cause().to_string();
    let doubts = ["10♥ A♥", "Д♥ A♥", "7♥"].map(doubt);
    assert!(doubts[0] != doubts[1] && doubts[1] != doubts[2] && doubts[0] != doubts[2]);
}

#[test]
fn an_ending_is_read_by_its_shape() {
    let cases = [
        ("7Т\n8\n-\n-\n89\n7\n-\n-\nК\n9Т\n-\n-\n1", "7A.8.. 89.7.. K.9A.."),
        ("♠7\n♣7\n\n♠8\n♣8\n\n♠9\n♣9\n1", "7.7.. 8.8.. 9.9.."),
        ("♠7\n♥7\n♠8\n♦8\n♥9\n♣9\n1", "hand-size at 3"),
        ("♥7\n♠7\n♦8\n♠8\n♣9\n♠9\n1", "7...7 8..8. 9.9.."),
        ("7♠ 8♠\n9♠ 10♠\nВ♠ Д♠\n1", "78... 9X... JQ..."),
        ("♠7  ♣7\n♠8  ♣8\n♠9  ♣9\n1", "7.7.. 8.8.. 9.9.."),
        ("♠ 7  ♠ 8\n♣ 7  ♣ 8\n  ♠ 9\n  ♣ 9\n1", "9.9.. 7.7.. 8.8.."),
        ("  ♠ 9\n  ♣ 9\n♠ 7  ♠ 8\n♣ 7  ♣ 8\n1", "9.9.. 8.8.. 7.7.."),
        ("7 ♠   8 ♠\n7 ♣   8 ♣\n  9 ♠\n  9 ♣\n1", "9.9.. 7.7.. 8.8.."),
        ("Запад Восток\n♠ 7 ♠ 8\nЮг\n♠ 9\n1", "9... 7... 8..."),
        ("Юг Запад Восток\n♠ 7 8 9\n1", "7... 8... 9..."),
        ("Юг Запад Восток\n♠ 7 8\n1", "layout at 2"),
        ("Юг Запад Восток\n♠\n1", "layout at 2"),
        ("Юг Запад Восток\n7 8 9\n1", "layout at 2"),
        ("Юг Запад Восток\n♠ 7 8 9\nСевер\n1", "seat at 3"),
        ("Юг\n♠ 9\nЗапад Восток\n♠ 7\n♣ 8\n1", "layout at 4"),
        ("Запад Восток\n♠ 7  ♠ 8\nИграющий\n♠ 9\n1", "9... 7... 8..."),
        ("Восток Запад\n♠ 7  ♠ 8\nЮг\n♠ 9\n1", "9... 8... 7..."),
        ("Восток Запад\n♠ 7  ♠ 8\n   ♠ 9\n1", "seat at 1"),
        ("Запад Восток\n♠ 7  ♠ 8\n   ♠ 9\n1", "9... 7... 8..."),
        ("Север\n♠ 9\nЗапад Восток\n♠ 7  ♠ 8\nЮг\n♠ 10\n1", "layout at 6"),
        ("♠ 7 8  ♠ 9\n       ♦ 7\n♣ 7    ♣ 8\n   ♥ 7 8\n   ♣ 9\n1", ".9..78 78.7.. 9.8.7."),
        ("♠ 7    ♠ 9 8\n♦ 7\n♣ 7    ♣ 8\n   ♥ 7 8\n   ♣ 9\n1", ".9..78 7.7.7. 89.8.."),
        ("♠ 7\t♠ 9\n♣ 7\t♣ 8\n♦ 7\n\t♥ 7\n    ♥ 8 9\n    ♣ 9\n1", ".9..89 7.7.7. 9.8..7"),
        ("♠ 7 8\t♠ 9\n♣ 7\t♣ 8\n\t♥ 7\n    ♥ 8 9\n    ♣ 9\n1", ".9..89 78.7.. 9.8..7"),
        (
            "♠️ 7 8   ♠️ 9\n♣️ 7     ♣️ 8\n        ♥️ 7\n   ♥️ 8 9\n   ♣️ 9\n1",
            ".9..89 78.7.. 9.8..7",
        ),
        ("7 8 9\n- - -\n- - -\n- - -\n1", "7... 8... 9..."),
        ("7 8 9\n- - -\n- -\n- - -\n1", "layout at 3"),
        ("1 ♠7\n2 ♠8\n3 ♠9\n2", "7... 8... 9..."),
        ("1. ♠7\n2. ♠8\n3. ♠9\n2.", "7... 8... 9..."),
        ("♠7\n♠8\n♠9 2", "7... 8... 9..."),
        ("♠7\n♠8 2\n♠9\n1", "card at 2"),
        ("♠7\n♠8\n♠9\n5", "number at 4"),
        ("♠7\n♠8\n5", "card at 3"),
        ("S: ♠7\nW: ♠8\nN: ♠9\n1", "7... 8... 9..."),
        ("Declarer: S7\n2: S8\n3: S9\n1", "7... 8... 9..."),
        ("7т\n8т\n9т\n1", ".7.. .8.. .9.."),
        ("♠7 ♣7\n♠8 ♣8\n♠9 2\n♣9\n1", "card at 3"),
        ("- - - -\n- - - -\n- - - -\n5", "card at 4"),
        ("Юг: ♠7\nЗапад:\nВосток: ♠9\n1", "hand-size at 2"),
        ("♠7\n♥7\n♣7\n♠8\n♥8\n♣8\n♠9\n♥9\n♣9\n1", "7.7..7 8.8..8 9.9..9"),
        ("♠7\n♣7\n♣8\n♥8\n♠9\n♥9\n1", "7.7.. .8..8 9...9"),
        ("♠7 ♣7\n♥7\n\n♠8 ♣8\n♥8\n\n♠9 ♣9\n♥9\n1", "7.7..7 8.8..8 9.9..9"),
        ("♠78\n♣78\n\n♠9\n♠X\n♣9\n♣X\n♦-\n\n♠J\n♠Q\n♣J\n♣Q\n♦-\n1", "78.78.. 9X.9X.. JQ.JQ.."),
        ("♠7 ♣7\n♥-\n♠8 ♣8\n♠9 ♣9\n1", "7.7.. 8.8.. 9.9.."),
        ("  1 ♠7\n  2 ♠8\n  3 ♠9\n  2", "7... 8... 9..."),
        ("1.\n♠7\n♠8\n♠9\n2", "missing at 1"),
        ("♠7\n♠8\n♠9\n2 мизер", "7... 8... 9..."),
        ("Ю: ♠7 З: ♠8 В: ♠9\n1", "7... 8... 9..."),
        ("Ю: 7 ♠\nЗ В ♠\nN: 9 ♠\n1", "7... J... 9..."),
        ("Ю\n7 ♠\nЗ\n8 ♠\nN\nВ ♠\n1", "7... 8... J..."),
        ("В: 7 ♠\nВ ♣\nЮ: 8 ♠\n8 ♣\nЗ: 9 ♠\n9 ♣\n1", "8.8.. 9.9.. 7.J.."),
        ("Declarer: S 7\n2: S 8\n3: S 9\n1", "7... 8... 9..."),
        ("Ход Юга ♠7\n♠8\n♠9", "extra at 1"),
        ("Юг,\"7,8\",-,-,9\nЗапад,\"9,К\",-,-,8\nВосток,\"В,Д\",-,-,7\n1", "78...9 9K...8 JQ...7"),
        ("\"Юг: 7,8,9,К\"\n\"Запад: 8,9,К,7\"\n\"Восток: 9,К,7,8\"\n1", "7.8.9.K 8.9.K.7 9.K.7.8"),
        (
            "\"Юг: 7,8\",-,-,9\n\"Запад: 9,К\",-,-,8\n\"Восток: В,Д\",-,-,7\n1",
            "78...9 9K...8 JQ...7",
        ),
        (
            "\"Юг\",\"7,8\",-,-,9\n\"Запад\",9К,-,-,8\n\"Восток\",ВД,-,-,7\n1",
            "78...9 9K...8 JQ...7",
        ),
        ("♠7\nЗапад Восток\n1", "layout at 1"),
        ("Юг\n♠ 7\nЗапад\n♠ 8\n♣ -\nВосток\n♠ 9  ♠ -\n1", "7... 8... 9..."),
        ("7♠  8♠\n7♣  8♣\n\n9♠  X♠\nJ♣  Q♣\n\nJ♠  Q♠\n9♣  X♣\n1", "78.78.. 9X.JQ.. JQ.9X.."),
        ("♠7  ♣7\n♦7\n\n♠8   ♣8\n♦8\n\n♠9  ♣9\n♦9\n1", "7.7.7. 8.8.8. 9.9.9."),
        ("1", "missing at 1"),
        ("♠7\n---\n♠8\n---\n♠9\n1", "7... 8... 9..."),
    ];
    assert_read(&cases, deal);
}

#[test]
fn hands_of_several_lines_end_with_their_last_card() {
    let wrapped = "♠789X ♣8\n♦789 ♥89\n♠KA ♣XJQ\n♦A ♥XQKA\n♠JQ ♣79\n♦XJQK ♥7J\n3";
    let cases = [
        (wrapped, "SWE 3"),
        (&wrapped.replace("♣8\n", "♣8KA\n"), "12WE 3"),
        (&wrapped.replace("♦789 ♥89", "♥89 ♦789\n♣KA"), "12WE 3"),
        (&wrapped.replace("♥XQKA", "♥XQK"), "hand-size at 3"),
        ("{S}\n♠KA ♣XJQ ♦A ♥XQK\n♥A\n{E}\n3", "SWE 3"),
        ("♠7\n♠89X ♣8 ♦789 ♥89\n{W}\n{E}\n3", "SWE 3"),
        ("{S} {W} {E} 3", "SWE 3"),
        ("♠789X ♣8(KA) ♦789 ♥89 {W} {E} 3", "SWE 3 -KC AC"),
        ("{S} ♠KA ♣XJQ ♦A ♥XQK {E} 3", "hand-size at 1"),
        ("{S}\n{W}\n♠JQ ♣79 ♦XJQK ♥7 3", "hand-size at 3"),
        ("{S}\n{W}\n3", "missing at 3"),
        ("{S}\n3", "missing at 2"),
        ("7S 8S 9S 10S 8C 7D 8D 9D 8H 9H\nKA\nXJQ\nA\nXQKA\nJQ\n79\nXJQK\n7J\n3", "SWE 3"),
        ("Юг: {S}\nЗапад: {W}\nВосток: {E}\nDeclarer: West, South leads", "WES 3"),
        ("{}\nСнос: К♠ Т♣\n1", "card-twice at 4"),
        ("{}\nСнос: В♠ Т♣\n1", "card-twice at 4"),
        ("Юг: {S}\nЗапад: {W}\n", "missing at 2"),
        ("♠789X ♣8KA ♦789 ♥89\n{W}\n3", "missing at 3"),
        ("{S}\n♠KA ♣XJQ ♦A ♥XQK\n3", "hand-size at 2"),
        ("Ход Востока\nЗапад: {W}\nВосток: {E}\nЮг:\n♠789X\n♦789\n♥89\n♣8\n♣KA", "12WE 3"),
        ("{}\n(ход Востока)", "SWE 3"),
        ("{}\n(ход Востока", "bracket at 4"),
        ("Юг (играющий): {S}\nЗапад (играет): {W}\nВосток: {E}\n1", "contradiction at 2"),
        ("Юг: {S}\nЗапад (играющий): {W}\nВосток: {E}\nХод Юга", "WES 3"),
        ("Юг: {S}\nЗапад: {W}\nВосток  ход Юга\n{E}", "SWE 1"),
        ("Юг: {S}\nЗапад: {W}\nВосток: {E}\nИграет 2\n3", "WES 2"),
        ("Юг: {S}\nЗапад: {W}\nВосток: {E}\nИграет Запад\n3", "WES 3"),
        ("{}\nИграет 7♥ ход Востока", "SWE 3 7H"),
        ("{}\nЗаказ: 7 козырь\n1", "contract at 4"),
        ("{}\nИгрок Юг ходит", "SWE 1"),
        ("{}\nИгра: 7♥\nКозырь: ♠\n1", "contradiction at 5"),
        ("{}\nПрикуп: К♣\n1", "talon-size at 4"),
    ];
    check(&cases, Given::default());
}

#[test]
fn a_deal_of_a_batch_ends_where_the_next_starts() {
    let by_suit = "♠789X\n♣8\n♦789\n♥89\n♠KA\n♣XJQ\n♦A\n♥XQKA\n♠JQ\n♣79\n♦XJQK\n♥7J";
    let low_spades = "♠X\n♣8KA\n♦789\n♥789\n♠7KA\n♣XJQ\n♦A\n♥XQK\n♠JQ\n♣79\n♦XJQK\n♥JA";
    let lead = |text: &str| {
        let mut given = Given::default();
        given.lead = Some(Player::Left);
        batch(text, given)
    };
    assert_eq!(lead("{}\n{}"), "SWE 2, SWE 2");
    assert_eq!(lead(&"♠789X ♣8KA ♦789 ♥89\n{W}\n{E}\n".repeat(2)), "12WE 2, 12WE 2");
    assert_eq!(lead(&format!("{by_suit}\n{low_spades}")), "SWE 2, 101010 2");
    assert_eq!(lead("1: {S}\n2: {W}\n3: {E}\n1: {S}\n2: {W}\n3: {E}"), "SWE 2, SWE 2");
    assert_eq!(lead("Юг: {S}\nЗапад: {W}\nВосток: {E}\n".repeat(2).as_str()), "SWE 2, SWE 2");
    assert_eq!(lead("Запад: {W}\nВосток: {E}\nЮг: {S}\n♣KA"), "12WE 2");
    assert_eq!(lead("Запад: {W}\nВосток: {E}\nЮг: ♣8KA ♦789 ♥89\n♠789X"), "12WE 2");
    assert_eq!(lead("{}\n- - - -\n2"), "SWE 2");
    let plain = |text: &str| batch(text, Given::default());
    assert_eq!(plain("♠7\n♠8\n♠9\nХод Юга\n♠7\n♠8\n♠9\nХод Запада"), "111 1, 111 2");
    assert_eq!(plain(&format!("{DEAL}Снос: KC AC\n\n{DEAL}")), "SWE 3 -KC AC, SWE 3");
}

#[test]
fn an_endless_deal_ends_in_a_refusal() {
    struct Endless(&'static str);
    impl std::io::Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.as_bytes().read(buffer)
        }
    }
    for line in ["7S 8S\n", "Юг:\n", "- - - -\n", "Мизер\n"] {
        assert!(Deal::read(&mut Reader::new(Endless(line))).is_err(), "{line}");
    }
    let notes = std::io::Read::chain(DEAL.as_bytes(), Endless("Мизер\n"));
    assert!(Deal::read(&mut Reader::new(notes)).is_ok());
}

#[test]
fn a_whole_deal_is_answered_without_waiting_for_more() {
    struct Silence;
    impl std::io::Read for Silence {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("this would wait for ever")
        }
    }
    let hands = "♠789X ♣8 ♦789 ♥89\n♠KA ♣XJQ ♦A ♥XQKA\n♠JQ ♣79 ♦XJQK ♥7J\n";
    for (text, typed) in [
        (format!("{hands}3\n"), false),
        (format!("{hands}Ход 3\n"), true),
        (format!("Ход 3\n{hands}"), true),
    ] {
        let mut reader = Reader::new(std::io::Read::chain(text.as_bytes(), Silence)).typed(typed);
        assert_eq!(Deal::read(&mut reader), DEAL.parse().map(Some), "{text}");
    }
}

#[test]
fn a_flag_is_named_in_its_refusal_and_a_diagram_in_its_language() {
    let mut given = Given::default();
    given.declarer = Some("Юг и Запад");
    let refusal = WrittenDeal::parse(DEAL, &given).unwrap_err().to_string();
    assert!(refusal.starts_with("declarer: "), "{refusal}");
    let deal = WrittenDeal::parse("♠7\n♠K\n♥A\n2", &Given::default()).unwrap();
    let diagram = deal.diagram(Language::English);
    let rows = Vec::from_iter(diagram.lines());
    assert_eq!(rows[..2], ["West                  East", "♠ K                   ♠ —"]);
    assert_eq!(rows[5..7], ["           South", "           ♠ 7"]);
}

#[test]
fn the_hand_that_is_short_or_long_is_the_one_named() {
    for (text, cause) in [
        ("♠789X ♣8\n♦789\n♠KA ♣XJQ ♦A ♥XQK\n♠JQ ♣79 ♦XJQK ♥7J\n3", "player 1 has 8 cards"),
        ("♠789X ♣8 ♦789 ♥89 ♠KA ♣XJQ ♦A ♥XQKA\n3", "player 1 has 20 cards"),
    ] {
        let refusal = text.parse::<Deal>().unwrap_err();
        assert!(refusal.cause().starts_with(cause), "{text}\n{refusal}");
    }
    assert_eq!("♠7 (8".parse::<Cards>().unwrap_err().found(), "(");
}

#[test]
fn a_deal_keeps_only_the_seats_and_the_notation_that_it_shows() {
    let read = |text| WrittenDeal::parse(text, &Given::default()).unwrap();
    assert_eq!(read("♠7\n♠8\n♠9\n1").seats, None);
    assert_eq!(read("♠7\n♠8\n♠9\nИграет 2\n1").seats, Some([West, East, South]));
    assert_eq!(read("Ю: ♠7\nЗ: ♠8\nN: ♠9\n1").seats, Some([South, West, North]));
    assert_eq!(read("♠7\n♠10\n♠Д\n1").notation.cards("TS").unwrap()[0].to_string(), "10♠");
}

#[test]
fn the_judges_format_takes_a_contract_from_its_flag() {
    let mut given = Given::default();
    given.contract = "7H".parse().ok();
    assert_eq!(batch(DEAL, given), "SWE 3 7H");
}
