fn hanoi(n: u32, src: char, dst: char, aux: char) {
    if n > 0 {
        hanoi(n - 1, src, aux, dst);
        println!("Disk {n} {src} -> {dst}");
        hanoi(n - 1, aux, dst, src);
    }
}

fn main() {
    hanoi(3, 'A', 'C', 'B');
}
