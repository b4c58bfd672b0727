fn main() -> std::process::ExitCode {
    harbour::run()
}
