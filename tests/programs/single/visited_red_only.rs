use std::collections::VecDeque;
use std::io::{stdin, Read};

fn main() {
    let mut input = String::new();
    stdin().read_to_string(&mut input).unwrap();
    let mut it = input.split_whitespace();
    let _n: i32 = it.next().unwrap().parse().unwrap();
    let m: i32 = it.next().unwrap().parse().unwrap();
    let cells: Vec<char> = it.flat_map(|s| s.chars()).collect();
    let pos = |c: char| cells.iter().position(|&x| x == c).unwrap() as i32;
    let hole = pos('O');
    let run = |mut p: i32, d: i32| {
        while p != hole && cells[(p + d) as usize] != '#' {
            p += d;
        }
        p
    };

    let mut visited = [false; 100];
    visited[pos('R') as usize] = true;
    let mut q = VecDeque::new();
    q.push_back((pos('R'), pos('B'), 1));
    while let Some((r, b, cnt)) = q.pop_front() {
        if cnt > 10 {
            break;
        }
        for d in [m, -m, 1, -1] {
            let (mut nr, mut nb) = (run(r, d), run(b, d));
            if nb == hole {
                continue;
            }
            if nr == hole {
                println!("{}", cnt);
                return;
            }
            if nr == nb {
                if (nr - r).abs() > (nb - b).abs() {
                    nr -= d;
                } else {
                    nb -= d;
                }
            }
            if !visited[nr as usize] {
                visited[nr as usize] = true;
                q.push_back((nr, nb, cnt + 1));
            }
        }
    }
    println!("-1");
}
