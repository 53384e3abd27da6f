//! The Sacheon window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    sacheon::app_main()
}
