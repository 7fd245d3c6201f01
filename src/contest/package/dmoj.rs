//! DMOJ's problem format. The site keeps the statement and the limits, so those are there to be pasted.

use super::{Contents, Files, Test, CHECKER};
use crate::model::VERSION;

pub fn files(contents: &Contents) -> Files {
    let Contents { setting, seed, .. } = contents;
    let [seconds, megabytes] = setting.limits;
    let mut files: Files = vec![("checker.py".into(), CHECKER.into())];
    let mut init = format!(
        "# Made by gridmend {VERSION} from seed {seed}. Set the limits on the site: {seconds} s and {megabytes} MB.\n\
         checker: checker.py\ntest_cases:\n"
    );
    let groups = contents.groups.iter().map(|(group, tests)| (group.name, group.points, tests));
    // The judge skips everything after a failed batch of no points, so the samples come last.
    for (number, (name, points, tests)) in (1..).zip(groups.chain([("sample", 0, &contents.samples)])) {
        init += &format!("- points: {points}\n  batched:\n");
        for pair in tests.iter().map(|test| test.files(&format!("data/{number}-{name}"), "out")) {
            init += &format!("  - {{in: {}, out: {}}}\n", pair[0].0, pair[1].0);
            files.extend(pair);
        }
    }
    let sample = |(number, Test { input, answer, .. }): (usize, &Test)| {
        let [input, answer] = [input, answer].map(|bytes| String::from_utf8_lossy(bytes));
        format!("\n## Sample Input {number}\n\n```\n{input}```\n\n## Sample Output {number}\n\n```\n{answer}```\n")
    };
    let samples: String = (1..).zip(&contents.samples).map(sample).collect();
    let statement = format!("# {}\n\n{}{samples}", setting.title, contents.statement().replace('$', "~"));
    files.extend([("init.yml".into(), init.into()), ("statement.md".into(), statement.into())]);
    files
}
