//! Programs that try the runner, whatever the problem.

use std::hint::black_box;
use std::io::{Write, stderr, stdout};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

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
