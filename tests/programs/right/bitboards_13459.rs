use std::collections::BTreeSet;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<&str> = text.split_whitespace().skip(2).collect();
    let width = rows[0].len() as u32;
    let mask = |mark: char| rows.concat().match_indices(mark).fold(0u128, |m, (i, _)| m | 1 << i);
    let (walls, hole) = (mask('#'), mask('O'));

    let mut states = BTreeSet::from([(mask('R'), mask('B'))]);
    for _ in 0..10 {
        let mut next = BTreeSet::new();
        for &state in &states {
            for turn in [1, 127, width, 128 - width] {
                let (mut red, mut blue) = state;
                let step = |me: u128, other: u128| match me.rotate_left(turn) {
                    ahead if ahead & (walls | other) != 0 => me,
                    ahead => ahead & !hole,
                };
                for _ in 0..10 {
                    red = step(red, blue);
                    blue = step(blue, red);
                }
                if blue != 0 {
                    next.insert((red, blue));
                }
            }
        }
        states = next;
    }
    println!("{}", states.iter().any(|&(red, _)| red == 0) as u8);
}
