//! Hands that are easy to misread, the edges of the limits, and output that fails.

use lomber::api::Request;
use lomber::preferans::Cards;
use serde_json::json;

use crate::common::{answer, refusal};

fn read(text: &str) -> Result<String, &'static str> {
    text.parse::<Cards>().map(|hand| format!("{hand:#}")).map_err(|error| error.code())
}

#[test]
fn a_void_suit_takes_no_cards_from_its_neighbour() {
    for text in ["78♠ ♣ 9♦ Т♥", "7 8 ♠ ♣ 9 ♦ Т ♥", "♠ 7 8 ♣ ♦ 9 ♥ Т", "♠78 ♣ ♦9 ♥Т"]
    {
        assert_eq!(read(text), Ok("7S 8S 9D AH".into()), "{text}");
    }
}

#[test]
fn hands_from_forums_are_read() {
    for text in [
        "7 8 в пике, 9 10 в трефе, Т в бубнах, В в червях",
        "7 8 пик, 9 10 треф, т бубен, в червей",
        "п. 78 тр. 910 бб Т чр В",
        "7,8; 9,10; Т; В",
        "7, 8 / 9, 10 / Т / В",
        "п 7 8\nт 9 10\nб Т\nч В",
        "78п\n910т\nТб\nВч",
        "Т: 9 10\nП: 7 8\nБ: Т\nЧ: В",
    ] {
        assert_eq!(read(text), Ok("7S 8S 9C 10C AD JH".into()), "{text}");
    }
}

#[test]
fn a_hand_with_two_readings_is_refused() {
    for (text, code) in [
        ("♠ Т, К, 7 ♣ 8 ♦ 9, 10 ♥", "which-suit"),
        ("♠7, 8, 9 ♣, ♦7 ♥Т", "which-suit"),
        ("7,8 пик, трефы 9, 10, Т бубен", "which-suit"),
        ("7,8,9 7,8 Т 9", "which-suit"),
        ("♠KD7 ♣7 ♦8 ♥9", "which-suit"),
        ("♠AKx ♣Qx ♦789 ♥89", "small-x"),
        ("ТКх, Дх, 789, 89", "small-x"),
        ("7,8 / 9 / 10", "no-suit"),
    ] {
        assert_eq!(read(text), Err(code), "{text}");
    }
}

#[test]
fn each_limit_holds_from_both_sides() {
    let holes = |count: usize| "?".repeat(count) + &")".repeat(count);
    let nested = format!("{}{}", "(".repeat(50_002), ")".repeat(50_002));
    assert_eq!(answer(&["brackets", "--limit", "1"], holes(50_002)), format!("{nested}\n"));
    assert!(refusal(&["brackets", "--count"], holes(50_001)).contains("at most 50,000"));

    let chase = |moves: u64| format!("1 1  3 1  {moves}\n000");
    assert_eq!(answer(&["pursuit"], chase(10_u64.pow(18))), "YES\n2 1\n");
    assert!(refusal(&["pursuit"], chase(10_u64.pow(18) + 1)).contains("expected K"));

    let map = |width| format!("height 4096 width {width} map");
    let on_map = ["pursuit", "--map", "-", "--wolves", "1"];
    assert!(refusal(&on_map, map(4096)).contains("expected row 1 of 4,096"));
    assert!(refusal(&on_map, map(4097)).contains("a maze has 1 to 16,777,216 cells"));

    assert!(refusal(&["dice"], "10000000").contains("expected net 1 of 10,000,000"));
    assert!(refusal(&["dice"], "10000001").contains("expected the number of nets"));

    assert!(answer(&["mnk", "64", "1", "64"], "").starts_with("draw"));
    assert!(refusal(&["mnk", "65", "1", "64"], "").contains("1 to 64 cells"));
    assert!(refusal(&["mnk", "64", "1", "65"], "").contains("from 1 to 64"));
}

#[test]
fn a_folder_or_a_program_is_refused_as_input() {
    for command in ["misere", "brackets", "dice", "pursuit"] {
        assert!(refusal(&[command, "examples"], "").contains("it is a folder"));
        let message = refusal(&[command, crate::common::BINARY], "");
        assert!(message.starts_with("error: line 1"), "{message}");
        assert!(message.chars().all(|sign| sign == '\n' || !sign.is_control()), "{message:?}");
    }
}

#[test]
fn a_request_that_cannot_be_read_is_quoted_short_and_safe() {
    let text = "\u{1b}[2J".repeat(1000);
    for fields in [json!({ "kind": text, "grade": 1, "seed": 1 }), json!({ &text: 1 }), json!(text)]
    {
        let refusal = Request::read("pref/practice/new", fields).err().unwrap().to_string();
        assert!(refusal.len() < 1500 && !refusal.contains(char::is_control), "{refusal:?}");
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::{self, File};
    use std::io::{self, Write};
    use std::process::{Child, Command, Stdio};
    use std::thread;
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};
    use rustix::pty;

    const PRINTERS: [&str; 10] = [
        "--help",
        "--version",
        "man",
        "completions bash",
        "misere examples/misere.txt",
        "pref solve examples/misere.txt --json",
        "brackets examples/brackets.txt --random 99999999999 --json",
        "dice examples/dice.txt --explain",
        "pursuit examples/pursuit.txt",
        "mnk 3 3 3",
    ];

    fn lomber(line: &str) -> Command {
        let mut command = Command::new(crate::common::BINARY);
        command.args(line.split(' ')).current_dir(env!("CARGO_MANIFEST_DIR"));
        command
    }

    #[test]
    fn a_full_disk_is_an_error() {
        for line in PRINTERS {
            let run = lomber(line).stdout(File::create("/dev/full").unwrap()).output().unwrap();
            assert_eq!(run.status.code(), Some(2), "{line}");
            assert!(run.stderr.starts_with(b"error: cannot write the answer"), "{line}");
        }
    }

    #[test]
    fn a_closed_pipe_ends_quietly() {
        for line in PRINTERS {
            // A socket that is shut for writing fails even while another test's child holds a copy.
            let (ours, _theirs) = std::os::unix::net::UnixStream::pair().unwrap();
            ours.shutdown(std::net::Shutdown::Write).unwrap();
            let run = lomber(line).stdout(std::os::fd::OwnedFd::from(ours)).output().unwrap();
            assert_eq!((run.status.code(), &run.stderr[..]), (Some(0), &b""[..]), "{line}");
        }
    }

    fn catches_ctrl_c(process: u32) -> io::Result<bool> {
        let status = fs::read_to_string(format!("/proc/{process}/status"))?;
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        Ok(u64::from_str_radix(caught.trim(), 16).unwrap() >> (Signal::INT.as_raw() - 1) & 1 == 1)
    }

    /// Sends Ctrl-C once the program is ready for it.
    fn interrupt(child: &mut Child) {
        while !catches_ctrl_c(child.id()).unwrap() {
            assert_eq!(child.try_wait().unwrap(), None);
            thread::yield_now();
        }
        // Long enough for the work to start; an earlier Ctrl-C exits with the same code.
        thread::sleep(Duration::from_millis(20));
        kill_process(Pid::from_child(child), Signal::INT).unwrap();
    }

    #[test]
    fn ctrl_c_exits_with_130() {
        for line in [
            "pref bid --hand 79JK,8Q,8X,9K --lead 1",
            "pref advise --hand 79JKA,KA,Q,78 --lead 1",
            "pref guess --hand 8XQ,79JK,8XQ,9J --lead 1",
            "mnk 8 8 5 --time 60",
        ] {
            let mut child =
                lomber(line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            interrupt(&mut child);
            assert_eq!(child.wait().unwrap().code(), Some(130), "{line}");
        }
    }

    /// Ctrl-C also ends the program that feeds the pipe, which must not pass for the end of the batch.
    #[test]
    fn ctrl_c_in_a_piped_batch_is_no_success() {
        let screen = pty::openpt(pty::OpenptFlags::RDWR | pty::OpenptFlags::NOCTTY).unwrap();
        pty::unlockpt(&screen).unwrap();
        let terminal =
            pty::ioctl_tiocgptpeer(&screen, pty::OpenptFlags::RDWR | pty::OpenptFlags::NOCTTY);
        let (deals, mut feeder) = io::pipe().unwrap();
        feeder.write_all(include_str!("../examples/misere.txt").repeat(32).as_bytes()).unwrap();
        let mut command = lomber("misere");
        command.stdin(deals).stdout(Stdio::null()).stderr(terminal.unwrap());
        let mut child = command.spawn().unwrap();
        interrupt(&mut child);
        // The signal is taken on a thread of its own.
        thread::sleep(Duration::from_secs(1));
        drop(feeder);
        assert_eq!(child.wait().unwrap().code(), Some(130));
    }
}
