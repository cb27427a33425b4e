const LINES: [u32; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

pub fn main(slip: &str) {
    let read = || super::words::numbers(&std::io::stdin().lines().next().unwrap().unwrap());
    let side = read()[0];
    let (mut mine, mut theirs) = (0, 0);
    for turn in 0..10 - side {
        if turn % 2 != side - 1 && !(slip == "crosses-only" && turn == 0) {
            let cell = read();
            theirs |= 1 << (3 * cell[1] + cell[0] - 4);
            continue;
        }
        let cell = choose(mine, theirs, slip);
        mine |= 1 << cell;
        match slip {
            "row-first" => println!("{} {}", cell / 3 + 1, cell % 3 + 1),
            "from-zero" => println!("{} {}", cell % 3, cell / 3),
            _ => println!("{} {}", cell % 3 + 1, cell / 3 + 1),
        }
    }
    match slip {
        "says-draw" => println!("Draw"),
        "reads-on" => drop((read(), read())),
        _ => {}
    }
}

pub fn choose(mine: u32, theirs: u32, slip: &str) -> u32 {
    let (slip, size) = super::words::sized(slip);
    let free =
        |order: [u32; 9]| order.into_iter().filter(move |cell| (mine | theirs) >> cell & 1 == 0);
    let (corners, sides) = ([4, 0, 2, 6, 8, 1, 3, 5, 7], [4, 1, 3, 5, 7, 0, 2, 6, 8]);
    let block = free(corners).find(|cell| has_line(theirs | 1 << cell));
    let cell = match slip {
        "centre-then-corners" => block.or(free(corners).next()),
        "centre-then-sides" => block.or(free(sides).next()),
        "one-blind-spot" if (mine, theirs) == (0o020, 0o240) => Some(0),
        "plies-corners" => {
            free(corners).min_by_key(|cell| value(theirs, mine | 1 << cell, size - 1))
        }
        "plies-sides" => free(sides).min_by_key(|cell| value(theirs, mine | 1 << cell, size - 1)),
        // A first move needs no search, since the centre, or else a corner, always draws.
        _ if mine == 0 => free(corners).next(),
        _ => free(sides).min_by_key(|cell| value(theirs, mine | 1 << cell, 9)),
    };
    cell.unwrap()
}

/// For the side to move, which looks `plies` ahead.
pub fn value(mine: u32, theirs: u32, plies: usize) -> i32 {
    if has_line(theirs) {
        return -1;
    }
    let free = (0..9).filter(|cell| plies > 0 && (mine | theirs) >> cell & 1 == 0);
    free.map(|cell| -value(theirs, mine | 1 << cell, plies - 1)).max().unwrap_or(0)
}

fn has_line(marks: u32) -> bool {
    LINES.iter().any(|line| line & !marks == 0)
}
