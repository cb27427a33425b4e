//! Deals as they are pasted from forums, books, chats and spreadsheets.

use lomber::preferans::{Deal, Given, Notation, Player};
use lomber::text::Reader;

use super::DEAL;
use super::notes::{batch, check};

/// West and East side by side, under their `heading`.
fn diagram(heading: &str, margin: &str) -> String {
    format!(
        "{heading}\n♠KA     ♠JQ{margin}\n♣XJQ    ♣79\n♦A      ♦XJQK\n♥XQKA   ♥7J\n   Юг\n   {{S}}\nХод Юга"
    )
    .replace("{S}", "♠789X\n   ♣8\n   ♦789\n   ♥89")
}

#[test]
fn a_contract_or_a_discard_beside_a_hand_makes_it_the_declarers() {
    let west = |text: &str| format!("Юг: {{S}}\n{text}\nВосток: {{E}}\nХод Юга");
    for (text, right) in [
        ("Запад, мизер\n{W}", "WES 3 misere"),
        ("Запад — мизер: {W}", "WES 3 misere"),
        ("Запад: мизер\n{W}", "WES 3 misere"),
        ("Запад\tмизер\t{W}", "WES 3 misere"),
        ("Запад\nмизер\n{W}", "WES 3 misere"),
        ("Запад играет 7♥\n{W}", "WES 3 7H"),
        ("Играет Запад: {W}", "WES 3"),
        ("Мизер Запада: {W}", "WES 3 misere"),
        ("Запад (7♥): {W}", "WES 3 7H"),
        ("Запад, 6 пик\n{W}", "WES 3 6S"),
        ("Запад (заказ 6БК): {W}", "WES 3 6NT"),
        ("West: {W} - misere", "WES 3 misere"),
        ("Запад — KA XJQ A XQKA — мизер", "WES 3 misere"),
        ("Запад: {W} (7♥)", "WES 3 7H"),
        ("Запад: {W} — 6 без козыря.", "WES 3 6NT"),
        ("Запад: {W} (мизер)", "WES 3 misere"),
        ("Запад: {W}. Играет 7♥.", "WES 3 7H"),
        ("Запад: {W} — играющий", "WES 3"),
        ("Запад: {W} (играющий)", "WES 3"),
        ("Запад: KA XJQ A XQKA - мизер", "WES 3 misere"),
        ("Запад: {W} Снос: K♣ A♣", "WES 3 -KC AC"),
        ("Запад: {W}\nСнос: K♣ A♣", "WES 3 -KC AC"),
        ("Запад (снос K♣ A♣): {W}", "WES 3 -KC AC"),
        ("Запад: {W} (K♣ A♣)", "WES 3 -KC AC"),
        ("Запад: {W} ♣KA", "12ES 3"),
        ("Запад: {W}, прикуп: K♣ A♣", "12ES 3 +KC AC"),
        ("Запад: {W}\nМизер\n", "WES 3 misere"),
        ("Запад: {W}\nМизер", "seat at 3"),
        ("Мизер, Запад: {W}", "seat at 2"),
        ("Запад: {W}\nПрикуп: K♣ A♣", "12WE 1 +KC AC"),
        ("Запад: {W}, Юг играет мизер", "SWE 1 misere"),
    ] {
        check(&[(&west(text), right)], Given::default());
    }
    let cases = [
        ("{SWE} мизер\nХод Юга", "ESW 2 misere"),
        ("{S}\n{W} мизер\n{E}\n1", "WES 3 misere"),
        ("Юг\n{S}\n\nВосток\n{E}\n\nЗапад\n{W}\nСнос: K♣ A♣\n\nХод Юга", "seat at 9"),
        ("{} 3 мизер", "SWE 3 misere"),
        ("{SWE}\nмизер\nХод Юга", "SWE 1 misere"),
        ("{SWE} ход Юга, мизер", "seat at 3"),
        ("{SWE} мизер\nИграет Юг\n1", "contradiction at 3"),
        ("Юг: {S} Запад: {W} мизер Восток: {E} ход Юга", "WES 3 misere"),
        ("Юг: {S} Запад: {W} Восток: {E} мизер, ход Юга", "seat at 1"),
        ("Юг, ход\n{S}\nЗапад, мизер\n{W}\nВосток, вист\n{E}", "WES 3 misere"),
        ("Играющий: {S}\nЗапад: {W}\nВосток: {E}\nИграет Запад\n1", "contradiction at 1"),
        (&diagram("Запад, мизер   Восток", ""), "WES 3 misere"),
        (&diagram("Запад   Восток, мизер", ""), "ESW 2 misere"),
        (&diagram("Запад   Прикуп: K♣ A♣   Восток", ""), "12WE 1 +KC AC"),
        (&diagram("Запад   Восток", "     Мизер"), "SWE 1 misere"),
    ];
    check(&cases, Given::default());
}

#[test]
fn a_note_names_its_player_in_any_order() {
    let cases = [
        ("{SWE}\nХод у Востока", "SWE 3"),
        ("{SWE}\nХод за Западом!", "SWE 2"),
        ("{SWE}\nПервый ход с Востока", "SWE 3"),
        ("{SWE}\nEast's lead", "SWE 3"),
        ("{SWE}\nEast has the lead", "SWE 3"),
        ("{SWE} (ход)", "SWE 3"),
        ("{SWE} — ходит", "SWE 3"),
        ("{SWE}\nХод", "seat at 4"),
        ("{SWE}\nИграет в светлую\n3", "seat at 4"),
        ("{SWE}\nВист в светлую\n3", "SWE 3"),
        ("{SWE}\nЗапад ходит вторым", "extra at 4"),
        ("{SWE}\nМизер у Васи\n3", "extra at 4"),
        ("{SWE}\nХод Востока с К♦", "extra at 4"),
        ("{SWE}\nЮг играет 7 взяток\n3", "extra at 4"),
        ("{SWE}\nЮг заказал шесть треф и ходит", "SWE 1 6C"),
        ("{SWE}\nСемерная в червах\nВ сносе K♣ A♣\n3", "SWE 3 7H -KC AC"),
        ("{SWE}\n7♥, ход Востока", "SWE 3 7H"),
        ("6 пик\n{SWE}\n3", "SWE 3 6S"),
        ("{SWE}\n3\nБез козыря", "SWE 3 NT"),
        ("Играющий: {S}\nВторой вистующий: {E}\nПервый вистующий: {W}\n3", "SWE 3"),
        ("Мизер Юга\n{SWE}\n3", "SWE 3 misere"),
        ("Мизер у Запада\n{SWE}\nХод Юга", "WES 3 misere"),
        ("{SWE}\nЗапад — мизер, ход Юга", "WES 3 misere"),
        ("{SWE}\nContract: 7H by West. South leads.", "WES 3 7H"),
        ("{SWE}\nЗаказ: 7♥, Запад\nХод Юга", "WES 3 7H"),
        ("{SWE}\nСнос Запада: K♣ A♣\nХод Юга", "WES 3 -KC AC"),
        ("{SWE}\nЗапад снёс K♣ A♣\nХод Юга", "WES 3 -KC AC"),
        ("{SWE}\nХод Юга\nЮг — пас, Восток — вист", "WES 3"),
        ("Юг (вист): {S}\nЗапад: {W}\nВосток: {E}\n1", "seat at 1"),
        ("Юг (Вася): {S}\nУ Запада: {W}\nРука Востока: {E}\n1", "SWE 1"),
        ("Правый: {E}\nИграющий: {S}\nВистующий слева: {W}\nХод правого", "SWE 3"),
    ];
    check(&cases, Given::default());
}

#[test]
fn first_hand_leads() {
    let turns = "Первая рука: {E}\nВторая рука: {S}\nТретья рука: {W}";
    let cases = [
        ("Первая рука: {E}\nВторая рука (играющий): {S}\nТретья рука: {W}", "SWE 3"),
        ("3-я рука: {W}\n1-я рука: {E}\n2-я рука, мизер: {S}", "SWE 3 misere"),
        ("First hand\n{E}\n2nd hand plays 7H\n{S}\nThird hand\n{W}", "SWE 3 7H"),
        ("I рука: {E}\nII рука (мизер): {S}\nIII рука: {W}", "SWE 3 misere"),
        ("1 рука: {E}\nИграющий: {S}\n3 рука: {W}", "SWE 3"),
        (&format!("Мизер на второй руке\n{turns}"), "SWE 3 misere"),
        (&format!("{turns}\nИграет третья рука"), "WES 2"),
        (turns, "seat at 1"),
        (&format!("{turns}\nИграет Запад"), "seat at 4"),
        (&format!("{turns}\nИграет 2\nХод второй руки"), "contradiction at 5"),
        ("Юг (2-я рука): {S}\nЗапад: {W}\nВосток: {E}", "SWE 3"),
        ("Первая рука (Восток): {E}\nВторая рука (Юг): {S}\nТретья рука (Запад): {W}", "SWE 3"),
        ("Юг (1-я рука): {S}\nЗапад (3-я рука): {W}\nВосток: {E}", "contradiction at 2"),
        ("{SWE}\nМизер на третьей руке", "SWE 2 misere"),
        ("{}\nМизер на третьей руке", "seat at 4"),
        ("Первая рука: ♠7\nВторая рука: ♠8\nТретья рука: ♠9\nИграет 2, ход второй руки", "111 1"),
    ];
    check(&cases, Given::default());
}

#[test]
fn a_table_may_have_any_corner_cell_and_blank_cells() {
    let rows = "1,789X,89,789,8\n2,KA,XQKA,A,XJQ\n3,JQ,7J,XJQK,79\n3";
    for header in [
        "#,♠,♥,♦,♣",
        "№ п/п,♠,♥,♦,♣",
        "No,♠,♥,♦,♣",
        "Имя,Пики,Червы,Бубны,Трефы",
        "# order: ♠ ♥ ♦ ♣",
    ] {
        check(&[(&format!("{header}\n{rows}"), "SWE 3")], Given::default());
    }
    let suits = "♠,KA,JQ,789X\n♣,XJQ,79,8\n♦,A,XJQK,789\n♥,XQKA,7J,89\nХод Востока";
    for header in
        ["Масть,Запад,Восток,Юг", "#,West,East,South", "Suit,W,E,S", ",З,В,Ю", "Масть,2,3,1"]
    {
        let lead =
            if header.ends_with('1') { suits.replace("Востока", "3") } else { suits.into() };
        check(&[(&format!("{header}\n{lead}"), "SWE 3")], Given::default());
    }
    for (header, footer, right) in [
        ("#,Запад (мизер),Восток,Юг", "", "WES 2 misere"),
        ("Масть,Запад,Восток,Юг", "Заказ,,,мизер", "SWE 3 misere"),
        ("Масть,Запад,Восток,Юг", "Заказ,,мизер,", "seat at 7"),
        ("Масть,Запад,Восток,Юг", "Снос,K♣ A♣,,", "seat at 7"),
    ] {
        check(&[(&format!("{header}\n{suits}\n{footer}"), right)], Given::default());
    }
    check(&[(&format!("#,♠,♥,♦\n{rows}"), "note at 1")], Given::default());
    let deal = "♠789X ♦789XJQ\n♠JQKA ♣789X ♥78\n♣JQKA ♥9XJQKA\n1".parse::<Deal>().unwrap();
    for text in [
        "| | South | West | East |\n|---|---|---|---|\n| ♠ | 789X | JQKA | |\n| ♣ | | 789X | JQKA |\n\
         | ♦ | 7 8 9 X J Q | | |\n| ♥ | | 78 | 9XJQKA |\n1",
        "| South | West | East |\n|:-:|:-:|:-:|\n| 789X | JQKA | |\n| | 789X | JQKA |\n\
         | 789XJQ | | |\n| | 78 | 9XJQKA |\n1",
        "| # | ♠ | ♥ | ♦ | ♣ |\n|--|--|--|--|--|\n| 1 | 789X | | 789XJQ | |\n\
         | 2 | JQKA | 78 | | 789X |\n| 3 | | 9XJQKA | | JQKA |\n1",
        "| Юг | 789X | | 789XJQ | |\n| Запад | JQKA | 789X | | 78 |\n| Восток | | JQKA | | 9XJQKA |\n1",
        "Масть\tЮг\tЗапад\tВосток\n♠\t789X\tJQKA\t\n♣\t\t789X\tJQKA\n♦\t789XJQ\t\t\n♥\t\t78\t9XJQKA\n1",
    ] {
        assert_eq!(text.parse(), Ok(deal), "\n{text}");
    }
    let ending = "Масть,Юг,Запад,Восток\n♠,7 8 9,,\n♣,,7 8 9,\n♦,,,7 8 9\n♥,,,\n1";
    assert_eq!(ending.parse::<Deal>().unwrap(), "♠789\n♣789\n♦789\n1".parse().unwrap());
    // `#,Пики,Червы,Бубны,Трефы` in Windows-1251.
    let header =
        b"#,\xcf\xe8\xea\xe8,\xd7\xe5\xf0\xe2\xfb,\xc1\xf3\xe1\xed\xfb,\xd2\xf0\xe5\xf4\xfb\n";
    let file = [header, rows.as_bytes()].concat();
    assert_eq!(Deal::read(&mut Reader::new(&file[..])), DEAL.parse().map(Some));
}

#[test]
fn markup_and_punctuation_are_skipped() {
    let cases = [
        ("[quote=\"Вася\"][code]\n{SWE}\n[/code]\nХод Востока[/quote]", "SWE 3"),
        ("> Юг: {S}\n> Запад: {W}\n>\n> > Восток: {E}\n>3", "SWE 3"),
        ("**Юг:** {S}\n[b]Запад[/b]: {W}\n<b>Восток</b> `{E}`\n3", "SWE 3"),
        ("- Юг: {S}\n* Запад: {W}\n• Восток: {E}\n- Ход Востока", "SWE 3"),
        ("♠789X ♣8 [color=red]♦[/color]789 [color=red]♥[/color]89\n{W}\n{E}\n3", "SWE 3"),
        ("Юг — {S}\nЗапад - {W}\nВосток –\n{E}\n3", "SWE 3"),
        ("Юг — 789X 8 789 89\nЗапад — KA, XJQ, A, XQKA\nВосток - {E}\n3", "SWE 3"),
        ("Юг — ♠ 7 8 ♣ 9 ♦\nЗапад: ♠9XJ\nВосток: ♠QKA\n3", "which-suit at 1"),
        ("Юг: {S}. Запад: {W}. Восток: {E}. Ход Востока.", "SWE 3"),
        ("♠ 7 8 9 X. ♣ 8. ♦ 7 8 9. ♥ 8 9.\n{W}.\n{E}.\n3.", "SWE 3"),
        ("## Запад\n{W}\n## Восток\n{E}\n## Юг\n{S}\nХод Востока", "SWE 3"),
        ("Игрок #2: {W}\nИгрок #3: {E}\nИгрок #1: {S}\n3", "SWE 3"),
        ("# Юг\n{} # мизер\n# Ход Юга\n3\n# Юг", "SWE 3"),
        (&diagram("# Восток   Запад", ""), "SEW 1"),
        ("# Запад, мизер\n{W}\n# Восток\n{E}\n# Юг\n{S}\nХод Юга", "seat at 6"),
        ("# South (declarer)\n{S}\n# West\n{W}\n# East\n{E}\n3", "SWE 3"),
        ("«{SWE}»\n***\n* * *\n3", "SWE 3"),
        ("# South, West, East\n{}\n3", "SWE 3"),
    ];
    check(&cases, Given::default());
}

#[test]
fn prose_is_skipped_unless_it_bears_on_the_deal() {
    for (title, right) in [
        ("Задача 2", "SWE 3"),
        ("Сдача", "SWE 3"),
        ("Игра №5", "SWE 3"),
        ("Hand 12", "SWE 3"),
        ("№ 12\nИз книги «Русский преферанс», с. 145", "SWE 3"),
        ("Вася, [12.03.2024 14:22]", "SWE 3"),
        ("Интересная игра, как вам?", "SWE 3"),
        ("Мизер Ковалевской", "SWE 3 misere"),
        ("Kovalevskaya's misère", "SWE 3 misere"),
        ("Задача 2 (мизер)", "SWE 3 misere"),
        ("Задача #3. Запад играет 7♥", "WES 2 7H"),
        ("Распасы", "card at 1"),
        ("Это не мизер", "note at 1"),
        ("Играем 7 червей", "note at 1"),
        ("Вчера была шестерная", "note at 1"),
        ("Задача: 6 БК", "note at 1"),
        ("Может ли Запад сыграть?", "note at 1"),
        ("Вася ходит", "seat at 1"),
    ] {
        check(&[(&format!("{title}\n{{SWE}}\nХод Востока"), right)], Given::default());
    }
    let cases = [
        ("{}\nХод Востока. Как играть?\n\nСпасибо", "SWE 3"),
        ("{}\nЧто делать?\nСнос: K♣ A♣\n3", "SWE 3 -KC AC"),
        ("{S}\nПетя\n{W}\n{E}\n3", "card at 2"),
        ("Привет", "card at 1"),
    ];
    check(&cases, Given::default());
}

#[test]
fn a_title_or_a_note_goes_with_the_deal_below() {
    let plain = |text: &str| batch(text, Given::default());
    assert_eq!(plain("Задача 1\n{}\n1\nЗадача 2\n{}\n2\nКонец"), "SWE 1, SWE 2");
    assert_eq!(plain("{}\n1\n\nЗадача 2. Мизер\n{}\n2"), "SWE 1, SWE 2 misere");
    let west = "Запад, мизер\n{W}\nВосток\n{E}\nЮг\n{S}\nХод Юга\n";
    assert_eq!(plain(&west.repeat(2)), "WES 3 misere, WES 3 misere");
    let turns = "Первая рука: {E}\nВторая рука (играет): {S}\nТретья рука: {W}\n";
    assert_eq!(plain(&format!("{turns}\nМизер\n{turns}")), "SWE 3, SWE 3 misere");
    let mut given = Given::default();
    given.lead = Some(Player::Left);
    assert_eq!(batch("{}\n\nМизер\n{}", given), "SWE 2, SWE 2 misere");
    assert_eq!(batch("{}\n\nМизер\n2", given), "SWE 2 misere");
}

#[test]
fn tricks_may_have_their_numbers() {
    let read = |text| {
        let cards = Notation::default().cards(text).map_err(|error| error.code())?;
        Ok(String::from_iter(cards.iter().map(|card| format!("{card:#}"))))
    };
    for text in [
        "1. К♦ 9♦ Т♦ 2. 10♥ 7♥",
        "1) К♦, 9♦, Т♦; 2) 10♥, 7♥",
        "1.К♦!-9♦?-Т♦\n2.10♥ 7♥",
        "7. ♦ К 9 Т 8. ♥ 10 7.",
        "9: К♦ 9♦ Т♦ 10: 10♥ 7♥",
        "Взятка 1: К♦ 9♦ Т♦. 2-я взятка: 10♥ 7♥",
    ] {
        assert_eq!(read(text), Ok("KD9DAD10H7H".to_string()), "{text}");
    }
    for text in ["1. К♦ 9♦ 2. Т♦", "6. К♦ 9♦ Т♦ 8. 10♥"] {
        assert_eq!(read(text), Err("trick-size"), "{text}");
    }
}
