fn main() {
    harbour::run();
}
