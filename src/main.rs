//! The `gridmend` command.

fn main() -> std::process::ExitCode {
    gridmend::internal::main()
}
