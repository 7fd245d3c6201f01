//! The languages, and their Fluent catalogues.

use std::{fmt, str::FromStr, sync::OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::wording::Wording;
use crate::model::{BadInput, Error};

/// The code and the text of each. English is the first.
const CATALOGUES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// A language that gridmend speaks; English by default. It parses from its code, such as `vi`, and displays as that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    /// Every one, English first.
    pub fn all() -> impl Iterator<Item = Language> {
        (0..CATALOGUES.len()).map(Language)
    }

    pub(crate) fn code(self) -> &'static str {
        CATALOGUES[self.0].0
    }

    /// The ids of its messages that start like this.
    pub(super) fn ids(self, start: &'static str) -> impl Iterator<Item = &'static str> {
        CATALOGUES[self.0]
            .1
            .lines()
            .filter(move |line| line.starts_with(start))
            .filter_map(|line| line.split(' ').next())
    }

    /// A catalogue is parsed when it is first needed.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; CATALOGUES.len()] =
            [const { OnceLock::new() }; CATALOGUES.len()];
        BUNDLES[self.0].get_or_init(|| {
            let (code, text) = CATALOGUES[self.0];
            let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
            // The marks that keep a number apart from right-to-left text would show in a terminal.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(FluentResource::try_new(text.into()).unwrap_or_else(|(rest, _)| rest));
            bundle
        })
    }

    fn message(self, id: &str, arguments: &FluentArgs) -> String {
        let (bundle, mut errors) = (self.bundle(), Vec::new());
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map_or(id.into(), |pattern| bundle.format_pattern(pattern, Some(arguments), &mut errors));
        debug_assert!(pattern.is_some() && errors.is_empty(), "{id} in {self}: {errors:?}");
        text.replace('\n', " ")
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.code())
    }
}

/// Parsing also takes a code with a region, such as `vi-VN` or `en_GB`.
impl FromStr for Language {
    type Err = Error;

    fn from_str(text: &str) -> Result<Language, Error> {
        let with_code = |code: &str| Language::all().find(|language| language.code().eq_ignore_ascii_case(code));
        let found = with_code(text).or_else(|| with_code(text.split_once(['-', '_'])?.0));
        found.ok_or_else(|| BadInput::UnknownLanguage(text.into()).into())
    }
}

/// What can stand in a message.
pub trait Said {
    fn words(&self, wording: Wording) -> String;

    /// The value as a catalogue sees it.
    fn value(&self, wording: Wording) -> FluentValue<'static> {
        self.words(wording).into()
    }
}

/// Words that have been chosen already.
impl Said for str {
    fn words(&self, _: Wording) -> String {
        self.into()
    }
}

impl Said for String {
    fn words(&self, _: Wording) -> String {
        self.clone()
    }
}

/// A count, by which a catalogue may choose a plural.
impl Said for usize {
    fn words(&self, _: Wording) -> String {
        self.to_string()
    }

    fn value(&self, _: Wording) -> FluentValue<'static> {
        (*self).into()
    }
}

impl Said for bool {
    fn words(&self, _: Wording) -> String {
        if *self { "yes" } else { "no" }.into()
    }
}

impl<T: Said + ?Sized> Said for &T {
    fn words(&self, wording: Wording) -> String {
        (*self).words(wording)
    }

    fn value(&self, wording: Wording) -> FluentValue<'static> {
        (*self).value(wording)
    }
}

pub type Arguments<'a> = [(&'static str, &'a dyn Said)];

impl Wording {
    pub(in crate::text) fn say(self, id: &str, arguments: &Arguments) -> String {
        self.language.message(id, &arguments.iter().map(|(name, argument)| (*name, argument.value(self))).collect())
    }
}

/// The message with this id, from a `Wording` or a `Voice`. Arguments are written as for `format!`, with their names.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($speaker:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $speaker.say($id, &[$((stringify!($name), &say!(@value $name $($value)?))),*])
    };
}
pub(in crate::text) use say;
