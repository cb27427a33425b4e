use super::words::{numbers, sized};

/// Left, right, top, front, bottom, back.
type Net = [usize; 6];

pub fn answer(input: &str, slip: &str) -> String {
    let (slip, size) = sized(slip);
    let net = |faces: &[usize]| match slip {
        "pairs-in-a-row" => [0, 1, 2, 4, 3, 5].map(|at| faces[at]),
        _ => [0, 1, 2, 3, 4, 5].map(|at| faces[at]),
    };
    let most = if slip == "nets" { size } else { usize::MAX };
    let nets: Vec<Net> = numbers(input)[1..].chunks(6).map(net).take(most).collect();
    // The latest die first.
    let mut dice: Vec<Vec<usize>> = Vec::new();
    for (index, net) in nets.iter().enumerate() {
        let is_compared = |die: usize, other: usize| match slip {
            "last-nets" => index - other <= size,
            "first-nets" => other < size,
            "last-dice" => die < size,
            "first-dice" => dice.len() - die <= size,
            "nets-of-a-die" => dice[die].len() < size,
            "skips-pair" => 10 * other + index != size,
            _ => true,
        };
        let fits =
            |die, other: usize| is_compared(die, other) && is_same(nets[other], *net, slip, size);
        match (0..dice.len()).find(|&die| dice[die].iter().any(|&other| fits(die, other))) {
            Some(die) => dice[die].push(index),
            None if slip == "dice" && dice.len() == size => {}
            None => dice.insert(0, vec![index]),
        }
    }
    let mut text = format!("Число различных кубиков - {}\n", dice.len());
    for (number, die) in dice.iter().enumerate() {
        let digit = |index: usize| if slip == "one-digit" { (index + 1) % 10 } else { index + 1 };
        let nets: String = die.iter().rev().map(|&index| format!("{} ", digit(index))).collect();
        text += &format!("Развертки кубика N {}: {nets}\r\n", number + 1);
    }
    text
}

fn is_same(one: Net, other: Net, slip: &str, size: usize) -> bool {
    let code = |net| {
        let least = turns(net, slip).into_iter().min().unwrap();
        least.iter().fold(0, |code, face| 10 * code + face) % (1 << size)
    };
    match slip {
        "compares-nothing" => false,
        "all-one-die" => true,
        "never-turns" => one == other,
        "faces" => turns(one, slip).iter().any(|turned| turned[..size] == other[..size]),
        "lacks-turn" => {
            turns(one, slip).iter().position(|&net| net == other).is_some_and(|at| at != size)
        }
        "code-bits" => code(one) == code(other),
        "weak-hash" => hash(one) == hash(other),
        _ => turns(one, slip).contains(&other),
    }
}

/// The sum of the products of opposite faces, and the handedness. A few dice share both.
fn hash(net: Net) -> (usize, usize) {
    let axes = [[0, 1], [2, 4], [3, 5]].map(|faces| faces.map(|at| net[at]));
    let least = axes.map(|[one, other]| one.min(other));
    let flips = axes.iter().filter(|[one, other]| one > other).count();
    let swaps = [(0, 1), (0, 2), (1, 2)].iter().filter(|&&(i, j)| least[i] > least[j]).count();
    (axes.iter().map(|[one, other]| one * other).sum(), (flips + swaps) % 2)
}

fn turns(net: Net, slip: &str) -> Vec<Net> {
    let (spin, tip, mirror) = ([3, 5, 2, 1, 4, 0], [0, 1, 5, 2, 3, 4], [1, 0, 2, 3, 4, 5]);
    let moves = match slip {
        "mirrors" => vec![spin, tip, mirror],
        "one-axis" => vec![spin],
        _ => vec![spin, tip],
    };
    let mut seen = vec![net];
    for at in 0..48 {
        let Some(&net) = seen.get(at) else { break };
        for turned in moves.iter().map(|from| from.map(|face| net[face])) {
            if !seen.contains(&turned) {
                seen.push(turned);
            }
        }
    }
    seen
}
