//! The Sacheon command line.

fn main() -> std::process::ExitCode {
    sacheon::cli_main()
}
