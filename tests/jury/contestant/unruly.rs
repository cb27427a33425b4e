//! Programs that try the runner, whatever the problem.

use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::hint::black_box;
use std::io::{self, stderr, stdout, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

extern "C" {
    /// The CPU time in microseconds.
    fn clock() -> std::ffi::c_long;
    #[cfg(target_os = "linux")]
    fn signal(number: i32, action: usize) -> usize;
}

pub fn main(act: &str, args: &[String]) {
    match act {
        "spin" => spin(),
        "sleep" => thread::sleep(Duration::from_secs(60)),
        "abort" => process::abort(),
        "quit" => {}
        "flood" => while stdout().write_all(&[b'(', b'\n'].repeat(4096)).is_ok() {},
        "take" => drop(black_box(vec![1_u8; args[0].parse::<usize>().unwrap() << 20])),
        "grow" => (0..300).for_each(|_| {
            black_box(vec![1_u8; 1 << 20].leak());
            thread::sleep(Duration::from_millis(2));
        }),
        "variables" => env::vars().for_each(|(name, value)| println!("{name}={value}")),
        "varies" => vary(),
        "burn" => while unsafe { clock() } < 60_000 {},
        // Six children work one after another, each for less than a tenth of a second.
        "relay" => (0..6).for_each(|_| {
            let mut child = Command::new(env::current_exe().unwrap());
            let child = child.args(["unruly", "burn"]).stdout(Stdio::piped()).spawn().unwrap();
            io::read_to_string(child.stdout.unwrap()).unwrap();
        }),
        #[cfg(unix)]
        "exec" => {
            let mut command = Command::new(&args[0]);
            panic!("{}", std::os::unix::process::CommandExt::exec(command.args(&args[1..])));
        }
        // The rest do one thing, and then the next act.
        "grumble" => {
            stderr().write_all(&b"debug\n".repeat(1 << 20)).unwrap();
            eprintln!("last words");
            main(&args[0], &args[1..]);
        }
        "say" => {
            stdout().write_all(args[0].as_bytes()).and_then(|()| stdout().flush()).unwrap();
            main(&args[1], &args[2..]);
        }
        "breed" => {
            breed(&args[0]);
            main(&args[1], &args[2..]);
        }
        #[cfg(target_os = "linux")]
        "ignore-sigchld" => {
            unsafe { signal(17, 1) };
            main(&args[0], &args[1..]);
        }
        "delegate" => {
            let mut child = Command::new(env::current_exe().unwrap());
            child.arg("unruly").args(args).status().unwrap();
        }
        _ => panic!("no act {act}"),
    }
}

fn spin() {
    loop {
        black_box(());
    }
}

/// Starts two sleepers that hold stdout, one in a process group of its own, and lists all three.
fn breed(list: &str) {
    let mut pids = vec![process::id()];
    for apart in [false, true] {
        let mut child = Command::new(env::current_exe().unwrap());
        #[cfg(target_os = "linux")]
        if apart {
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
        }
        pids.push(child.args(["unruly", "sleep"]).spawn().unwrap().id());
    }
    fs::write(list, pids.iter().map(|pid| format!("{pid}\n")).collect::<String>()).unwrap();
}

/// Noughts against two opposite corners: the centre, then any side, or else a corner, which loses.
/// After that it blocks, which is enough to draw.
fn vary() {
    let read = || super::words::numbers(&io::stdin().lines().next().unwrap().unwrap());
    let lines = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
    let (_side, mut mine, mut theirs) = (read(), 0_u32, 0);
    for turn in 0..4 {
        let cell = read();
        theirs |= 1 << (3 * cell[1] + cell[0] - 4);
        let blocks = |cell: &u32| lines.iter().any(|line| line & !(theirs | 1 << cell) == 0);
        let cell = match turn {
            0 => 4,
            1 => [1, 3, 5, 7, 2][RandomState::new().hash_one(0) as usize % 5],
            _ => (0..9).filter(|cell| (mine | theirs) >> cell & 1 == 0).max_by_key(blocks).unwrap(),
        };
        mine |= 1 << cell;
        println!("{} {}", cell % 3 + 1, cell / 3 + 1);
    }
}
