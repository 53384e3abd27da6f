//! Compiles a program as it is, together with the harness that calls it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use super::process::Process;
use crate::judge::outcome::TestError;
use crate::judge::program::{Program, SourceLanguage};
use crate::solver::Cancel;

const MAX_TIME: Duration = Duration::from_mins(2);
const JAVA_HARNESS: &str = include_str!("../harness/SacheonHarness.java");
const CPP_HARNESS: &str = include_str!("../harness/harness.cpp");
/// Small programs start sooner this way, and the heap's size is the cap on memory.
const JAVA_OPTIONS: [&str; 5] = [
    "-Xmx512m",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Djava.awt.headless=true",
    "-Duser.language=en",
];
/// What javac says before the name that it wants the file to have.
const JAVA_FILE_ADVICE: &str = "should be declared in a file named ";
/// It follows the program, where its macros hold, so it uses hardly a word that they might redefine.
const CPP_CALL: &str = "
#line 1 \"the judge's call\"
std::string sacheon_call(signed sacheon_m, signed sacheon_n, std::vector<std::string> sacheon_board) {
    return solution(sacheon_m, sacheon_n, sacheon_board);
}
";
const CPP_CALL_NAME: &str = "the judge's call";
/// The judge's compiler has changed over the years, and its headers bring others along. So an answer
/// that it took may need another standard, or a header that it never named.
const CPP_ATTEMPTS: [(&str, bool); 4] = [
    ("gnu++17", false),
    ("gnu++17", true),
    ("gnu++14", true),
    ("gnu++2a", true),
];
const CPP_USUAL_HEADERS: [&str; 11] = [
    "algorithm",
    "cctype",
    "climits",
    "cmath",
    "cstdint",
    "cstdio",
    "cstdlib",
    "cstring",
    "functional",
    "tuple",
    "utility",
];

/// Gives the command that starts the harness.
pub fn compile(program: &Program, folder: &Path, cancel: &Cancel) -> Result<Command, TestError> {
    let compiler = Compiler {
        program,
        folder,
        cancel,
    };
    match program.language {
        SourceLanguage::Java => compiler.java(),
        SourceLanguage::Cpp => compiler.cpp(),
    }
}

struct Compiler<'a> {
    program: &'a Program,
    folder: &'a Path,
    cancel: &'a Cancel,
}

impl Compiler<'_> {
    fn find(&self, names: &[&str]) -> Result<PathBuf, TestError> {
        let found = names.iter().find_map(|name| which::which(name).ok());
        found.ok_or(TestError::NoCompiler(self.program.language))
    }

    /// Gives the compiler's words if it fails.
    fn errors_of(&self, command: &mut Command) -> Result<Option<String>, TestError> {
        let start = Instant::now();
        let mut process = Process::start(
            command.env("LC_MESSAGES", "C").env("LANGUAGE", "C"),
            self.folder,
        )?;
        while start.elapsed() < MAX_TIME {
            if let Some(status) = process.wait_a_moment(self.cancel)? {
                return Ok((!status.success()).then(|| process.first_words().trim().to_owned()));
            }
        }
        Err(TestError::CompilerTooSlow(MAX_TIME))
    }

    fn java(&self) -> Result<Command, TestError> {
        let javac = self.find(&["javac"])?;
        fs::write(self.folder.join("SacheonHarness.java"), JAVA_HARNESS)?;
        fs::create_dir(self.folder.join("classes"))?;
        let compile_as = |name: &str| {
            fs::write(self.folder.join(name), &self.program.source)?;
            let mut command = java_command(&javac);
            command.args(JAVA_OPTIONS.map(|option| format!("-J{option}")));
            command.args([
                "-encoding",
                "UTF-8",
                "-nowarn",
                "-proc:none",
                "-Xmaxerrs",
                "5",
            ]);
            command.args([
                "-cp",
                "classes",
                "-d",
                "classes",
                name,
                "SacheonHarness.java",
            ]);
            self.errors_of(&mut command)
        };
        let mut errors = compile_as("Solution.java")?;
        if let Some(name) = errors.as_deref().and_then(wanted_file_name) {
            errors = compile_as(&name)?;
        }
        if let Some(errors) = errors {
            return Err(TestError::DoesNotCompile(errors));
        }
        // Another `java` on the path may be too old for this compiler's classes.
        let beside = which::which(dunce::canonicalize(&javac)?.with_file_name("java"));
        let mut command = java_command(&beside.or_else(|_| self.find(&["java"]))?);
        command
            .args(JAVA_OPTIONS)
            .args(["-cp", "classes", "SacheonHarness"]);
        Ok(command)
    }

    fn cpp(&self) -> Result<Command, TestError> {
        let compiler = self.find(&["g++", "clang++"])?;
        fs::write(self.folder.join("harness.cpp"), CPP_HARNESS)?;
        fs::write(
            self.folder.join("solution.cpp"),
            format!("{}\n{CPP_CALL}", self.program.source),
        )?;
        let executable = self
            .folder
            .join("solution")
            .with_extension(std::env::consts::EXE_EXTENSION);
        let mut first_errors = None;
        for (standard, has_usual_headers) in CPP_ATTEMPTS {
            let mut command = Command::new(&compiler);
            command.args([
                &format!("-std={standard}"),
                "-O2",
                "-w",
                "-pthread",
                "-Dmain=sacheon_unused_main",
            ]);
            let usual = CPP_USUAL_HEADERS.into_iter().filter(|_| has_usual_headers);
            command.args(
                ["string", "vector"]
                    .into_iter()
                    .chain(usual)
                    .flat_map(|header| ["-include", header]),
            );
            command
                .args(["solution.cpp", "harness.cpp", "-o"])
                .arg(&executable);
            match self.errors_of(&mut command)? {
                Some(errors) => _ = first_errors.get_or_insert(errors),
                None => return Ok(Command::new(executable)),
            }
        }
        let errors = first_errors.unwrap_or_default();
        let first_error = errors.lines().find(|line| line.contains("error"));
        if first_error
            .is_some_and(|line| line.starts_with(CPP_CALL_NAME) && line.contains("solution"))
        {
            return Err(TestError::NoSolution(SourceLanguage::Cpp));
        }
        Err(TestError::DoesNotCompile(errors))
    }
}

/// Without the options that the machine gives every Java program, which it would announce.
fn java_command(program: &Path) -> Command {
    let mut command = Command::new(program);
    for name in ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"] {
        command.env_remove(name);
    }
    command
}

/// A public class must be in a file of its own name.
fn wanted_file_name(errors: &str) -> Option<String> {
    let (_, after) = errors.split_once(JAVA_FILE_ADVICE)?;
    let (class, _) = after.split_once(".java")?;
    let is_name = class
        .chars()
        .all(|c| c.is_alphanumeric() || "_$".contains(c));
    is_name.then(|| format!("{class}.java"))
}
