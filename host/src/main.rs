//! The `gridtide` program.

fn main() -> std::process::ExitCode {
    gridtide::main()
}
