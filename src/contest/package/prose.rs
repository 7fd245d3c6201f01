//! Statements and editorials. Their one source is `docs/problems/`, in Markdown with mathematics between dollars.

use super::Files;

const FENCE: &str = "```";

/// A problem in one language.
pub struct Prose {
    pub language: Language,
    /// Its first line is its title. Its blocks of code are the samples' inputs and outputs, each in a section of its
    /// own.
    pub statement: &'static str,
    pub editorial: &'static str,
}

pub struct Language {
    pub code: &'static str,
    /// This stands before the extension of a file.
    suffix: &'static str,
}

pub const ENGLISH: Language = Language { code: "en", suffix: "" };
pub const VIETNAMESE: Language = Language { code: "vi", suffix: ".vi" };

/// The prose of the problem of this name, English first.
macro_rules! prose_of {
    ($name:literal) => {
        [prose_of!($name, ENGLISH, ""), prose_of!($name, VIETNAMESE, ".vi")]
    };
    ($name:literal, $language:ident, $suffix:literal) => {
        super::prose::Prose {
            language: super::prose::$language,
            statement: include_str!(concat!("../../../docs/problems/", $name, $suffix, ".md")),
            editorial: include_str!(concat!("../../../docs/problems/", $name, "-editorial", $suffix, ".md")),
        }
    };
}
pub(super) use prose_of;

impl Prose {
    pub fn title(&self) -> &'static str {
        self.statement.lines().next().unwrap_or("").trim_start_matches("# ")
    }

    pub fn sample_inputs(&self) -> impl Iterator<Item = &'static str> {
        let blocks = self.statement.split(FENCE).skip(1).step_by(2);
        blocks.step_by(2).map(str::trim_start)
    }

    pub fn editorial_file(&self) -> String {
        format!("editorial{}.md", self.language.suffix)
    }

    /// To paste into a DMOJ site, which has mathematics between tildes.
    pub fn for_a_site(&self) -> Files {
        vec![
            (format!("statement{}.md", self.language.suffix), self.statement.replace('$', "~").into()),
            (self.editorial_file(), self.editorial.replace('$', "~").into()),
        ]
    }

    /// Our statements use headings, lists and code spans, and nothing else of Markdown.
    pub fn statement_in_latex(&self) -> String {
        let span = |(at, part): (usize, &str)| match at % 2 {
            0 => part.to_string(),
            _ => format!("\\texttt{{{}}}", part.replace('_', "\\_")),
        };
        let paragraph = |markdown: &str| {
            let text = String::from_iter(markdown.trim_end().split('`').enumerate().map(span));
            match text.split_once(' ') {
                Some(("#", title)) => format!("\\problemname{{{title}}}\n"),
                Some(("##", heading)) => format!("\\section*{{{heading}}}\n"),
                Some(("-", items)) => {
                    format!("\\begin{{itemize}}\n\\item {}\n\\end{{itemize}}\n", items.replace("\n- ", "\n\\item "))
                }
                _ => text + "\n",
            }
        };
        // Kattis adds the samples itself.
        let sections = Vec::from_iter(self.statement.split("\n## ").filter(|section| !section.contains(FENCE)));
        Vec::from_iter(sections.join("\n## ").split("\n\n").map(paragraph)).join("\n")
    }
}
