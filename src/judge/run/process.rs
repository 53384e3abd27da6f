//! A compiler or a program that is running. Dropping it ends it, and all that it has started.

use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::judge::outcome::TestError;
use crate::solver::Cancel;

const MOMENT: Duration = Duration::from_millis(2);
/// This much is kept of the start of standard error, and as much of its end.
const MAX_KEPT_BYTES: usize = 4096;
/// The pipe closes with the last process, unless one has left the group.
const TIME_FOR_LAST_WORDS: Duration = Duration::from_secs(1);

pub struct Process {
    child: Child,
    errors: Receiver<KeptOutput>,
    has_ended: bool,
}

#[derive(Default)]
struct KeptOutput {
    start: Vec<u8>,
    end: Vec<u8>,
}

fn keep_both_ends(mut output: impl Read) -> KeptOutput {
    let mut kept = KeptOutput::default();
    let mut buffer = [0; MAX_KEPT_BYTES];
    while let Ok(length @ 1..) = output.read(&mut buffer) {
        kept.start.extend(&buffer[..length]);
        kept.start.truncate(MAX_KEPT_BYTES);
        kept.end.extend(&buffer[..length]);
        kept.end
            .drain(..kept.end.len().saturating_sub(MAX_KEPT_BYTES));
    }
    kept
}

impl Process {
    /// Its standard input stays open and empty, and its standard output is thrown away.
    pub fn start(command: &mut Command, folder: &Path) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        #[cfg(windows)]
        without_console(command);
        // Whatever a compiler leaves behind when it is ended goes with the folder.
        command.current_dir(folder).env("TMPDIR", folder);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()?;
        let (sender, errors) = mpsc::channel();
        if let Some(output) = child.stderr.take() {
            thread::spawn(move || sender.send(keep_both_ends(output)));
        }
        Ok(Self {
            child,
            errors,
            has_ended: false,
        })
    }

    /// Gives how it ended, if it has.
    pub fn wait_a_moment(&mut self, cancel: &Cancel) -> Result<Option<ExitStatus>, TestError> {
        thread::sleep(MOMENT);
        if cancel.is_cancelled() {
            return Err(TestError::Cancelled);
        }
        Ok(self.child.try_wait()?)
    }

    /// Of standard error. A compiler's first error is the one that counts.
    pub fn first_words(self) -> String {
        String::from_utf8_lossy(&self.kept_output().start).into_owned()
    }

    pub fn last_words(self) -> String {
        String::from_utf8_lossy(&self.kept_output().end).into_owned()
    }

    fn kept_output(mut self) -> KeptOutput {
        self.end();
        self.errors
            .recv_timeout(TIME_FOR_LAST_WORDS)
            .unwrap_or_default()
    }

    fn end(&mut self) {
        if !std::mem::replace(&mut self.has_ended, true) {
            end_descendants(&self.child);
            _ = self.child.kill();
            _ = self.child.wait();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

#[cfg(unix)]
fn end_descendants(leader: &Child) {
    use rustix::process::{Pid, Signal, kill_process_group};
    _ = kill_process_group(Pid::from_child(leader), Signal::KILL);
}

#[cfg(windows)]
fn end_descendants(leader: &Child) {
    let mut command = Command::new("taskkill");
    without_console(&mut command);
    _ = command
        .args(["/T", "/F", "/PID", &leader.id().to_string()])
        .output();
}

#[cfg(windows)]
fn without_console(command: &mut Command) {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW);
}
