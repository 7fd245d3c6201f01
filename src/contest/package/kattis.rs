//! The legacy Kattis problem format.

use super::{Contents, Files, Test, CHECKER};
use crate::contest::source::kattis_validator;
use crate::model::VERSION;

pub fn files(contents: &Contents) -> Files {
    let Contents { problem, setting, seed, .. } = contents;
    let total: u32 = contents.groups.iter().map(|(group, _)| group.points).sum();
    let mut texts = vec![
        (
            "problem.yaml".to_string(),
            format!(
                "# Made by gridmend {VERSION} from seed {seed}. The original's time limit, or our aim, is {} s.\n\
                 name: {}\nsource: {:?}\ntype: scoring\nvalidation: custom\n\
                 grading:\n  show_test_data_groups: true\nlimits:\n  memory: {}\n  output: 16\n",
                setting.limits[0], setting.title, setting.origin, setting.limits[1]
            ),
        ),
        (
            "problem_statement/problem.en.tex".into(),
            format!("\\problemname{{{}}}\n\n{}", setting.title, latex(&contents.statement())),
        ),
        ("input_validators/validate.rs".into(), kattis_validator(*problem)),
        ("output_validators/checker.py".into(), CHECKER.into()),
        ("data/testdata.yaml".into(), format!("on_reject: continue\nrange: 0 {total}\ngrader_flags: ignore_sample\n")),
        (
            "data/sample/testdata.yaml".into(),
            "on_reject: continue\nrange: 0 0\naccept_score: 0\ngrader_flags: first_error\n".into(),
        ),
        (
            "data/secret/testdata.yaml".into(),
            format!("on_reject: continue\nrange: 0 {total}\ngrader_flags: first_error accept_if_any_accepted\n"),
        ),
    ];
    let mut files: Files = data("data/sample", &contents.samples).collect();
    for (number, (group, tests)) in (1..).zip(&contents.groups) {
        let (directory, points) = (format!("data/secret/{number}-{}", group.name), group.points);
        let scoring = format!("on_reject: break\nrange: 0 {points}\naccept_score: {points}\ngrader_flags: min\n");
        texts.push((format!("{directory}/testdata.yaml"), format!("{scoring}input_validator_flags: {}\n", group.name)));
        files.extend(data(&directory, tests));
    }
    files.extend(texts.into_iter().map(|(path, text)| (path, text.into())));
    files
}

fn data<'a>(directory: &'a str, tests: &'a [Test]) -> impl Iterator<Item = (String, Vec<u8>)> + 'a {
    tests.iter().flat_map(move |test| test.files(directory, "ans"))
}

/// Our statements use headings and code spans, and nothing else of Markdown.
fn latex(markdown: &str) -> String {
    let span = |(at, part): (usize, &str)| match at % 2 {
        0 => part.to_string(),
        _ => format!("\\texttt{{{}}}", part.replace('_', "\\_")),
    };
    let line = |line: &str| match line.strip_prefix("## ") {
        Some(heading) => format!("\\section*{{{heading}}}\n"),
        None => line.split('`').enumerate().map(span).collect::<String>() + "\n",
    };
    markdown.lines().map(line).collect()
}
