// Does what the first word of its input says.
use std::hint::black_box;

fn depth(left: u32) -> u32 {
    let frame = black_box([1u8; 256]);
    if left == 0 { 0 } else { depth(left - 1) + black_box(&frame)[0] as u32 }
}

fn main() {
    let mut blocks = Vec::new();
    match std::io::stdin().lines().next().unwrap().unwrap().trim() {
        "spin" => loop {},
        "sleep" => std::thread::sleep(std::time::Duration::from_secs(600)),
        "flood" => loop { println!("flood flood flood") },
        "eat" => loop { blocks.push(black_box(vec![1u8; 1 << 20])) },
        "crash" => println!("{:?}", blocks[1]),
        "recurse" => println!("{}", depth(100000)),
        "greet" => println!("구슬"),
        _ => drop(std::process::Command::new("sh").args(["-c", "sleep 600 & echo $!"]).status()),
    }
}
