//! The questions that come before a file is replaced. [`Target`] then holds the write to the answer.

use std::path::{Path, PathBuf};

use super::request::{AfterWrite, Foreign, Inspection, OnDisk, Purpose, WriteRequest};
use crate::app::state::State;
use crate::app::state::dialog::Dialog;
use crate::app::state::job::{JobKind, Task};
use crate::app::state::question::{Question, Refusal};
use crate::disk::{Consent, Target};
use crate::extension::has_extension;

/// The types of file that the window writes.
const OWN_EXTENSIONS: [&str; 6] = ["json", "jsonl", "csv", "png", "svg", "gif"];

/// `ch1.json` becomes `ch1.jsonl`, and `ch1.5` becomes `ch1.5.jsonl`.
fn give_extension(path: &mut PathBuf, extension: &str) {
    if OWN_EXTENSIONS.iter().any(|own| has_extension(path, own)) {
        path.set_extension(extension);
    } else {
        path.add_extension(extension);
    }
}

/// Why a file that exists may not be replaced, whatever the user has agreed to.
fn refusal(purpose: &Purpose, on_disk: &OnDisk, naming: Naming) -> Option<Refusal> {
    let is_misnamed = naming == Naming::OtherType;
    match (purpose, on_disk) {
        (
            Purpose::Save {
                needs_set_file: true,
                ..
            },
            _,
        ) if is_misnamed => Some(Refusal::SetNeedsJsonl),
        (
            Purpose::Save {
                needs_set_file: false,
                ..
            },
            OnDisk::Set,
        ) if naming != Naming::OwnFile => Some(Refusal::NotOurs),
        (Purpose::Save { .. }, OnDisk::Other(_)) => Some(Refusal::NotOurs),
        (Purpose::Save { .. }, _) => None,
        (
            _,
            OnDisk::Other(Foreign {
                is_input: true,
                other_members,
            }),
        ) => Some(Refusal::Input(other_members.clone())),
        (_, OnDisk::Puzzle | OnDisk::Set) => Some(Refusal::OtherType),
        _ => is_misnamed.then_some(Refusal::OtherType),
    }
}

/// How a path fits what is to be written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Naming {
    /// It is where the same thing was written last time.
    OwnFile,
    RightType,
    OtherType,
}

impl Naming {
    fn of(WriteRequest { target, purpose }: &WriteRequest) -> Self {
        match target.consent {
            Consent::Unchanged(_) | Consent::Overwrite => Self::OwnFile,
            _ if purpose.suits(&target.path) => Self::RightType,
            _ => Self::OtherType,
        }
    }
}

impl State {
    /// Every write of the window starts here.
    pub(super) fn ask_to_write(&mut self, purpose: Purpose, path: PathBuf, consent: Consent) {
        let imports = self.document.sources().imports.iter();
        let target = Target {
            inputs: imports.chain(self.art.files()).cloned().collect(),
            ..Target::new(path, consent)
        };
        self.inspect(WriteRequest { target, purpose });
    }

    /// Finds out what is at a path before it is written.
    pub(super) fn inspect(&mut self, request: WriteRequest) {
        if self.is_running(JobKind::Write) {
            self.after_write.push_back(AfterWrite::Write(request));
        } else {
            self.outbox.start(Task::Inspect(request));
        }
    }

    /// A file that exists is written under exactly the name that was chosen, or not at all.
    pub fn write_if_safe(&mut self, inspection: Inspection) {
        let Inspection {
            mut request,
            on_disk,
            folder,
        } = inspection;
        let naming = Naming::of(&request);
        if on_disk == OnDisk::Nothing {
            // Whatever the user agreed to was another file.
            request.target.consent = Consent::Nothing;
            if naming == Naming::OtherType {
                let extension = request.purpose.extension().unwrap_or_default();
                give_extension(&mut request.target.path, extension);
                return self.inspect(request);
            }
        }
        // A file in Sacheon's own form is the document itself, and no mere input to it.
        if !matches!(on_disk, OnDisk::Other(_)) {
            request.target.inputs.clear();
        }
        if matches!(on_disk, OnDisk::Nothing | OnDisk::Unchanged) {
            return self.write(request, &folder);
        }
        if let Some(refusal) = refusal(&request.purpose, &on_disk, naming) {
            return self.dialogs.ask(Question::Refused(request, refusal));
        }
        let question = match (request.target.consent, on_disk, &request.purpose) {
            (Consent::Overwrite, ..) => return self.write(request, &folder),
            (Consent::Unchanged(_), ..) => Question::ChangedOnDisk(request),
            // The system's dialog has asked about the name, but knows nothing of what is lost.
            (_, OnDisk::Other(file), Purpose::GameExport(_)) => {
                Question::ReplaceGameFile(request, file.other_members)
            }
            (Consent::Nothing, ..) => Question::Replace(request),
            (Consent::Replace, ..) => return self.write(request, &folder),
        };
        self.dialogs.ask(question);
    }

    /// Looks at the file again, since the question may have stood for a long time.
    pub fn write_with(&mut self, consent: Consent, mut request: WriteRequest) {
        request.target.consent = consent;
        self.inspect(request);
    }

    fn write(&mut self, WriteRequest { target, purpose }: WriteRequest, folder: &Path) {
        let path = Some(target.path.clone());
        let task = match purpose {
            Purpose::Load(_) | Purpose::Art | Purpose::Program => return,
            Purpose::Save { then, .. } => return self.write_document(target, folder, then),
            Purpose::Export(request) => Task::Export { request, target },
            Purpose::GameExport(export) => {
                let folder = folder.to_owned();
                Task::GameExport {
                    export,
                    target,
                    folder,
                }
            }
        };
        self.dialogs.push(Dialog::Exporting {
            path,
            progress: 0.0,
        });
        self.outbox.start(task);
    }
}
