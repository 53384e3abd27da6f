//! The languages, and the Fluent files that are built in.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

/// The files of one language's folder, run together.
macro_rules! sources {
    ($folder:literal) => {
        sources!($folder: "art" "common" "design" "picture" "program" "reading" "screenshot" "sets" "shapes" "steps" "commands" "dialogs" "examples" "levels" "panels")
    };
    ($folder:literal: $($file:literal)*) => {
        concat!($(include_str!(concat!("../../assets/", $folder, "/", $file, ".ftl"))),*)
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ko")]
    Korean,
}

type Bundle = FluentBundle<FluentResource>;

impl Language {
    /// The language for a locale such as `ko-KR`. English stands in for any that has no files.
    pub fn for_locale(locale: &str) -> Self {
        match locale.parse::<LanguageIdentifier>() {
            Ok(locale) if locale.language == Self::Korean.code() => Self::Korean,
            _ => Self::English,
        }
    }

    fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    pub(super) fn source(self) -> &'static str {
        match self {
            Self::English => sources!("en"),
            Self::Korean => sources!("ko"),
        }
    }

    fn bundle(self) -> &'static Bundle {
        static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| Language::English.load());
        static KOREAN: LazyLock<Bundle> = LazyLock::new(|| Language::Korean.load());
        match self {
            Self::English => &ENGLISH,
            Self::Korean => &KOREAN,
        }
    }

    fn load(self) -> Bundle {
        let mut bundle = Bundle::new_concurrent(vec![self.code().parse().unwrap_or_default()]);
        // Both languages run left to right, and the marks would end up in what programs read.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.source().to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
        bundle
    }
}

/// Who a sentence is for.
#[derive(Clone, Copy)]
pub(super) enum Audience {
    Speaker(Language),
    /// Gets English, and a message's `.cli` wording if it has one, which may name flags.
    CommandLine,
}

impl Audience {
    pub(super) fn format(self, key: &str, arguments: &FluentArgs) -> String {
        let bundle = match self {
            Self::Speaker(language) => language.bundle(),
            Self::CommandLine => Language::English.bundle(),
        };
        let pattern = bundle.get_message(key).and_then(|message| {
            match (self, message.get_attribute("cli")) {
                (Self::CommandLine, Some(with_flags)) => Some(with_flags.value()),
                _ => message.value(),
            }
        });
        let Some(pattern) = pattern else {
            debug_assert!(false, "there is no message {key}");
            return key.to_owned();
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text.into_owned()
    }
}
