fn main() {
    println!("()");
}
