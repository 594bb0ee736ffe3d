use std::io::{self, BufRead};

fn main() {
    let rows: Vec<Vec<u8>> = io::stdin().lock().lines().skip(1).map(|l| l.unwrap().into_bytes()).collect();
    let w = rows[0].len() as isize;
    let g = rows.concat();
    let at = |p: isize| g[p as usize];
    let find = |c: u8| g.iter().position(|&x| x == c).unwrap() as isize;

    // seen[red] has one bit for each cell of blue
    let mut seen = vec![0u32; g.len()];
    let mut states = vec![(find(b'R'), find(b'B'), 0)];
    let mut i = 0;
    while i < states.len() {
        let (red, blue, n) = states[i];
        i += 1;
        if n == 10 || seen[red as usize] & (1 << blue) != 0 {
            continue;
        }
        seen[red as usize] |= 1 << blue;
        for d in [-1, -w, 1, w] {
            let end = |from: isize| {
                (0..).map(|k| from + k * d).find(|&p| at(p) == b'O' || at(p + d) == b'#').unwrap()
            };
            match (end(red), end(blue)) {
                (_, b) if at(b) == b'O' => {}
                (r, _) if at(r) == b'O' => return println!("{}", n + 1),
                (r, b) if r != b => states.push((r, b, n + 1)),
                (r, b) if red * d > blue * d => states.push((r, b - d, n + 1)),
                (r, b) => states.push((r - d, b, n + 1)),
            }
        }
    }
    println!("-1");
}
