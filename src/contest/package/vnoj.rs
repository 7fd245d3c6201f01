//! A problem for VNOJ, a fork of DMOJ whose setters upload an archive of tests and a checker in a form.

use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Contents, Files, Inputs, Scoring, dmoj};

/// The form takes this many rows. The start and the end of a batch are rows too.
const MOST_ROWS: usize = 100;
const ROWS_ROUND_A_BATCH: usize = 2;
/// The tables of order 1000 are most of an archive, and harder work hardly shrinks them.
const COMPRESSION_LEVEL: i64 = 2;
/// What the form writes for a checker of the type "testlib".
const CHECKER: &str = "checker:\n  name: bridged\n  args: {files: checker.cpp, lang: CPP20, type: testlib}\n";

pub fn files(contents: &Contents) -> io::Result<Files> {
    // The form pairs the files by their names, and sorts them.
    let (cases, tests) = dmoj::cases(contents, |number, name| format!("{number}-{name}-"));
    let mut files = vec![
        ("tests.zip".into(), archive(&tests)?),
        ("checker.cpp".into(), contents.checker_in_cpp()),
        ("init.yml".into(), format!("{}archive: tests.zip\n{CHECKER}{cases}", dmoj::heading(contents)).into()),
        ("README.md".into(), instructions(contents).into()),
    ];
    files.extend(contents.setting.prose.iter().flat_map(|prose| prose.for_a_site()));
    Ok(files)
}

fn archive(files: &Files) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(COMPRESSION_LEVEL)))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn instructions(contents: &Contents) -> String {
    let batches = (1..).zip(&contents.groups).map(|(number, (group, tests))| {
        format!("   - {} points for the {} tests `{number}-{}-*`\n", group.points, tests.len(), group.name)
    });
    let scoring = match contents.setting.scoring {
        Scoring::ByTest { .. } => "Leave the points as they are, equal for all tests.\n".into(),
        Scoring::ByGroup => format!(
            "Put a row \"Batch start\" with its points before each group, and a row \"Batch end\" after it:\n{}",
            String::from_iter(batches)
        ),
    };
    format!(include_str!("assets/vnoj.md"), limits = dmoj::limits(contents), scoring = scoring)
}

/// Leaves out tests until the form takes them. Each time one goes from the kind that a group has most of, and from
/// the middle of those, so every group keeps all its kinds and their extremes.
pub fn thin_out(groups: &mut [Inputs]) {
    while groups.iter().map(|inputs| inputs.len() + ROWS_ROUND_A_BATCH).sum::<usize>() > MOST_ROWS {
        let kinds = groups.iter().enumerate().flat_map(|(group, inputs)| {
            inputs.iter().map(move |(name, _)| {
                (group, Vec::from_iter((0..inputs.len()).filter(|&at| kind_of(&inputs[at].0) == kind_of(name))))
            })
        });
        // Of equals, the first is in the easiest group.
        let (group, alike) = kinds.min_by_key(|(_, alike)| std::cmp::Reverse(alike.len())).expect("there are tests");
        groups[group].remove(alike[(alike.len() - 1) / 2]);
    }
}

/// The name of a test without its sizes, such as `n7-p24-`.
fn kind_of(name: &str) -> &str {
    name.rsplit(|sign: char| sign.is_ascii_digit()).next().unwrap_or(name)
}
