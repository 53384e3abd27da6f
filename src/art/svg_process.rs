//! Draws each SVG in a process of its own.
//!
//! A few lines of SVG can ask for any amount of memory, stack or time, through patterns, filters,
//! masks, markers, `use` or entities. The renderer has no limit to set, and running out of memory or
//! stack cannot be caught. So the program starts itself again with [`ARGUMENT`]. That process reads
//! the SVG from its input, and writes the pixels or a refusal to its output as JSON. If it dies
//! instead, only the picture is lost.

use std::io::{self, Read as _, Write as _};
use std::path::PathBuf;
use std::process::{Command, ExitCode, Output, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use image::RgbaImage;
use serde::{Deserialize, Serialize};

use super::error::PictureError;
use super::limits::{MAX_MEMORY_BYTES, MAX_TIME};
use super::svg;

const ARGUMENT: &str = "--draw-svg-tile";
/// Enough for the deepest nesting that the parser allows.
const STACK_BYTES: usize = 32 << 20;
const WATCH_INTERVAL: Duration = Duration::from_millis(2);
/// How the standard library's last words begin when it is refused memory.
const OUT_OF_MEMORY: &str = "memory allocation of";

type Drawn = Result<RgbaImage, PictureError>;
type Reply = Result<RawImage, PictureError>;

#[derive(Deserialize, Serialize)]
struct RawImage {
    width: u32,
    height: u32,
    bytes: Vec<u8>,
}

pub fn draw(svg: &[u8]) -> Drawn {
    // The program that runs unit tests does not answer to the argument.
    if cfg!(test) {
        return svg::draw(svg);
    }
    let output = run_process(svg).map_err(|error| PictureError::NoProcess(error.into()))?;
    let Ok(reply) = serde_json::from_slice::<Reply>(&output.stdout) else {
        return Err(cause_of_death(&output));
    };
    let pixels = reply?;
    RgbaImage::from_raw(pixels.width, pixels.height, pixels.bytes)
        .ok_or(PictureError::RendererFailed)
}

fn run_process(svg: &[u8]) -> io::Result<Output> {
    let mut process = Command::new(this_program()?)
        .arg(ARGUMENT)
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    if let Some(mut input) = process.stdin.take() {
        // If the process has died, its output says why.
        _ = input.write_all(svg);
    }
    process.wait_with_output()
}

fn this_program() -> io::Result<PathBuf> {
    // Unlike the program's path, this still leads to it after an upgrade has replaced the file.
    let running = PathBuf::from("/proc/self/exe");
    if cfg!(target_os = "linux") && running.exists() {
        return Ok(running);
    }
    env::current_exe()
}

fn cause_of_death(output: &Output) -> PictureError {
    if String::from_utf8_lossy(&output.stderr).contains(OUT_OF_MEMORY) {
        PictureError::TooMuchMemory
    } else {
        PictureError::RendererFailed
    }
}

/// Each program calls this first, and ends if it gives a code.
pub fn draw_svg_if_asked() -> Option<ExitCode> {
    if env::args_os().nth(1)? != ARGUMENT {
        return None;
    }
    Some(answer().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
}

fn answer() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    confine();
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let (sender, drawing) = mpsc::channel();
    thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(move || sender.send(svg::draw(&bytes)))?;
    let reply: Reply = watch(&drawing, MAX_MEMORY_BYTES, MAX_TIME).map(|picture| RawImage {
        width: picture.width(),
        height: picture.height(),
        bytes: picture.into_raw(),
    });
    let mut output = io::stdout();
    output.write_all(&serde_json::to_vec(&reply)?)?;
    output.flush()
}

/// Has the kernel refuse memory past the limit, and report no crash to the desktop.
#[cfg(target_os = "linux")]
fn confine() {
    use rustix::process::{self, DumpableBehavior, Resource};

    let mut limit = process::getrlimit(Resource::Data);
    limit.current = Some(limit.current.unwrap_or(u64::MAX).min(MAX_MEMORY_BYTES));
    // Where these are not allowed, `watch` still keeps the limit.
    _ = process::setrlimit(Resource::Data, limit);
    _ = process::set_dumpable_behavior(DumpableBehavior::NotDumpable);
}

/// Waits for the drawing, and gives up on it when this process passes a limit.
fn watch(drawing: &Receiver<Drawn>, max_bytes: u64, max_time: Duration) -> Drawn {
    let start = Instant::now();
    loop {
        match drawing.recv_timeout(WATCH_INTERVAL) {
            Ok(drawing) => return drawing,
            Err(RecvTimeoutError::Disconnected) => return Err(PictureError::RendererFailed),
            Err(RecvTimeoutError::Timeout) => {}
        }
        let memory = memory_stats::memory_stats();
        if memory.is_some_and(|memory| memory.physical_mem as u64 > max_bytes) {
            return Err(PictureError::TooMuchMemory);
        }
        if start.elapsed() >= max_time {
            return Err(PictureError::TooSlow);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_that_never_comes_is_ended_by_a_limit_or_by_its_thread() {
        let (sender, drawing) = mpsc::channel();
        let end = |max_bytes, max_time| watch(&drawing, max_bytes, max_time).unwrap_err();
        assert_eq!(end(0, MAX_TIME), PictureError::TooMuchMemory);
        assert_eq!(end(u64::MAX, Duration::ZERO), PictureError::TooSlow);
        drop(sender);
        assert_eq!(end(u64::MAX, MAX_TIME), PictureError::RendererFailed);
    }
}
