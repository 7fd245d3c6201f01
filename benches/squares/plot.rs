//! Draws the share of puzzles decided against time, as SVG.

use std::time::Duration;

use crate::trial::Trial;

const SHORTEST: f64 = 1e-5;
const COLOURS: [&str; 3] = ["#0b6e99", "#b4500f", "#5b3f9e"];

pub fn decided_against_time(curves: &[(String, Vec<Trial>)], limit: Duration) -> String {
    let decades = (limit.as_secs_f64() / SHORTEST).log10();
    let x = |seconds: f64| 60.0 + 550.0 * (seconds.max(SHORTEST) / SHORTEST).log10() / decades;
    let y = |share: f64| 300.0 - 260.0 * share;
    let label = |x: f64, y: f64, anchor: &str, colour: &str, text: &str| {
        format!("<text x='{x:.0}' y='{y:.0}' text-anchor='{anchor}' fill='{colour}'>{text}</text>\n")
    };
    let mut svg = String::from(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 640 340' font-family='sans-serif' font-size='13'>\n",
    );
    svg += "<rect width='640' height='340' fill='white'/>\n";
    svg += &label(60.0, 22.0, "start", "#222", "Share of puzzles decided within a time");
    for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
        svg += &format!("<path d='M60 {}H610' stroke='#ddd'/>\n", y(share));
        svg += &label(52.0, y(share) + 4.0, "end", "#555", &format!("{}%", share * 100.0));
    }
    for seconds in (0..=(decades + 1e-9) as i32).map(|power| SHORTEST * 10f64.powi(power)) {
        svg += &format!("<path d='M{:.0} 40V300' stroke='#ddd'/>\n", x(seconds));
        svg += &label(x(seconds), 320.0, "middle", "#555", &format!("{:.0?}", Duration::from_secs_f64(seconds)));
    }
    for (at, ((name, trials), colour)) in curves.iter().zip(COLOURS).enumerate() {
        let point = |step: i32| {
            let seconds = SHORTEST * 10f64.powf(decades * f64::from(step) / 200.0);
            let decided = trials.iter().filter(|trial| trial.verdict.is_some() && trial.time.as_secs_f64() <= seconds);
            format!("{:.1},{:.1} ", x(seconds), y(decided.count() as f64 / trials.len() as f64))
        };
        let points: String = (0..=200).map(point).collect();
        svg += &format!("<polyline points='{points}' fill='none' stroke='{colour}' stroke-width='2'/>\n");
        svg += &label(602.0, 248.0 + 20.0 * at as f64, "end", colour, name);
    }
    svg + "</svg>\n"
}
