//! Lays out sheets of every sort, and looks at where their marks have come to lie.

use gridmend::internal::{Frame, INDENT, MARGIN, Mark, Random};
use gridmend::{
    Batch, Control, Difficulty, Exercise, Figure, Key, Kind, Language, Paper, Rules, Style, Wording, Worksheet,
    generate,
};

/// Left, top, right and bottom.
type Area = [f32; 4];

/// Things may touch, and lengths are rounded.
const LEEWAY: f32 = 0.3;
const FIGURES: [&str; 13] = [
    "triangle:3",
    "triangle:5",
    "frame:3",
    "wheel:4",
    "star:5",
    "star:6",
    "hexagon:3",
    "rectangle:2x4",
    "cube:3",
    "pyramid:3",
    "pyramid:6",
    "arithmagon:3",
    "arithmagon:5",
];
const STYLES: [Style; 6] =
    [Style::Integers, Style::Negatives, Style::Decimals, Style::Fractions, Style::Algebra, Style::Products];
const LEVELS: [Difficulty; 4] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert];

/// Text reaches from the top of a capital to a little below its baseline.
fn area_of(mark: &Mark) -> Area {
    match *mark {
        Mark::Text { at: [x, y], width, size, .. } => [x, y - 0.76 * size, x + width, y + 0.05 * size],
        Mark::Circle { centre: [x, y], radius, .. } => [x - radius, y - radius, x + radius, y + radius],
        Mark::Outline { ref corners, .. } => {
            let end = |axis: usize, pick: fn(f32, f32) -> f32| corners.iter().map(|at| at[axis]).reduce(pick).unwrap();
            [end(0, f32::min), end(1, f32::min), end(0, f32::max), end(1, f32::max)]
        }
    }
}

fn overlap(one: Area, other: Area) -> bool {
    (0..2).all(|axis| one[axis].max(other[axis]) + LEEWAY < one[axis + 2].min(other[axis + 2]))
}

fn holds(outer: Area, inner: Area) -> bool {
    (0..2).all(|axis| outer[axis] - LEEWAY <= inner[axis] && inner[axis + 2] <= outer[axis + 2] + LEEWAY)
}

/// Whether a mark is a cell or a box, and so covers what lies behind it. Hexagons are left out, since their areas
/// overlap while they do not.
fn is_a_shape(mark: &Mark) -> bool {
    matches!(mark, Mark::Circle { .. }) || matches!(mark, Mark::Outline { corners, .. } if corners.len() == 4)
}

/// Whether the outline of a shape runs through an area.
fn cuts(shape: &Mark, area @ [left, top, right, bottom]: Area) -> bool {
    let Mark::Circle { centre: [x, y], radius, .. } = *shape else {
        return overlap(area_of(shape), area) && !holds(area_of(shape), area) && !holds(area, area_of(shape));
    };
    let nearest = (x.clamp(left, right) - x).hypot(y.clamp(top, bottom) - y);
    let farthest = (x - left).max(right - x).hypot((y - top).max(bottom - y));
    nearest + LEEWAY < radius && radius < farthest
}

fn check(page: &Frame, has_a_heading_alone: impl Fn(&Frame) -> bool, about: &str) {
    let is_a_text = |mark: &&Mark| matches!(mark, Mark::Text { .. });
    let (texts, shapes) =
        (Vec::from_iter(page.marks.iter().filter(is_a_text)), page.marks.iter().filter(|mark| is_a_shape(mark)));
    let body = [MARGIN, MARGIN, page.width - MARGIN, page.height - MARGIN];
    let outside = Vec::from_iter(page.marks.iter().filter(|mark| !holds(body, area_of(mark))));
    let is_the_footnote = |mark: &Mark| matches!(mark, Mark::Text { text, .. } if text.contains("gridmend"));
    assert!(matches!(outside[..], [note] if is_the_footnote(note)), "{about}: {outside:?}");
    assert!(holds(
        [MARGIN, page.height - MARGIN, page.width - MARGIN, page.height - MARGIN / 2.0],
        area_of(outside[0])
    ));
    assert!(!has_a_heading_alone(page), "{about}: a page is empty");
    for (at, text) in texts.iter().enumerate() {
        let other = texts[..at].iter().find(|other| overlap(area_of(text), area_of(other)));
        assert!(other.is_none(), "{about}: {text:?} and {other:?}");
    }
    for shape in shapes.clone() {
        let text = texts.iter().find(|text| cuts(shape, area_of(text)));
        assert!(text.is_none(), "{about}: {shape:?} and {text:?}");
        let is_flat = |mark: &&Mark| !matches!(mark, Mark::Circle { .. });
        let other = shapes.clone().filter(is_flat).find(|other| is_flat(&shape) && cuts(shape, area_of(other)));
        assert!(other.is_none(), "{about}: {shape:?} and {other:?}");
    }
}

/// Lays the exercises out on each paper and in each language, with the other choices at random.
fn check_all_ways(exercises: &[Exercise], random: &mut Random, about: &str) {
    for (paper, language) in
        [Paper::A4, Paper::Letter].into_iter().flat_map(|paper| Language::all().map(move |language| (paper, language)))
    {
        let [banks, worked, mixed, long_title] = [0; 4].map(|_| random.below(2) == 0);
        let mut sheet =
            if long_title { Worksheet::new(&"Wednesday ".repeat(19)).unwrap() } else { Worksheet::default() };
        sheet = sheet.paper(paper).wording(Wording::new().language(language).mixed_numbers(mixed));
        sheet = sheet.banks(banks).worked_key(worked).key(Key::Apart("key.pdf".into()));
        let per_page = [None, Some(1), Some(2), Some(9)][random.below(4)];
        let crowded = per_page.map_or(sheet.clone(), |per_page| sheet.clone().per_page(per_page));
        let booklets = match crowded.booklets(exercises) {
            Err(error) if error.to_string().contains("can be read on one page") => sheet.booklets(exercises).unwrap(),
            booklets => booklets.unwrap(),
        };
        // A heading has no cell, and no number that is indented as those of a step are.
        let has_a_heading_alone = |page: &Frame| {
            let is_content = |mark: &Mark| match mark {
                Mark::Text { at, text, .. } => {
                    at[0] >= MARGIN + INDENT && at[1] < page.height - MARGIN && text.contains(char::is_numeric)
                }
                Mark::Outline { paper, .. } => paper.is_some(),
                Mark::Circle { .. } => true,
            };
            !page.marks.iter().any(is_content)
        };
        for page in booklets.iter().flat_map(|booklet| &booklet.pages) {
            check(page, has_a_heading_alone, &format!("{about}, {crowded:?}"));
        }
    }
}

/// It is false if the batch has no such puzzles.
fn check_a_batch(batch: Batch, level: Difficulty, random: &mut Random, about: &str) -> bool {
    let batch = batch
        .difficulty(level)
        .count(1 + random.below(7))
        .examples(random.below(2) == 0)
        .show_sum(random.below(2) == 0);
    let made = generate(&batch, &Control::new().seed(random.below(1000) as u64)).ok().and_then(|made| made.solved());
    made.is_some_and(|exercises| {
        check_all_ways(&exercises, random, &format!("{about}, {level:?}"));
        true
    })
}

#[test]
fn squares_of_every_style_and_level_keep_to_their_pages() {
    let mut random = Random::new(1);
    for level in LEVELS {
        for style in STYLES {
            let is_made = check_a_batch(Batch::default().style(style), level, &mut random, &format!("{style:?}"));
            // No style is expert, and products are hard only while their product is not told.
            let may_be_missing = level == Difficulty::Expert || (style, level) == (Style::Products, Difficulty::Hard);
            assert!(is_made || may_be_missing, "{style:?}, {level:?}");
        }
        assert!(check_a_batch(Batch::new(4), level, &mut random, "order 4"));
    }
    let with_an_equation =
        Batch::new(4).rules(Rules::new().kind(Kind::SemiMagic).also("r1c1 + r2c3 = 9".parse().unwrap()));
    for batch in [Batch::new(9), Batch::new(16).blanks(8), Batch::new(5).denominator(12), with_an_equation] {
        assert!(check_a_batch(batch, Difficulty::Easy, &mut random, "a large square"));
    }
}

#[test]
fn figures_of_every_style_and_level_keep_to_their_pages() {
    let mut random = Random::new(2);
    let figures = FIGURES.map(|name| (name, Batch::of(&name.parse::<Figure>().unwrap())));
    for (name, batch) in figures.into_iter().chain([("tables", Batch::tables(3, 4).unwrap())]) {
        assert!(check_a_batch(batch.clone(), Difficulty::Easy, &mut random, name), "{name}");
        // Drawing a hexagon or a cube takes long.
        if !["hexagon:3", "cube:3"].contains(&name) {
            // Some levels do not exist for a figure, and finding that out for certain takes long.
            let mut hasty = batch.clone();
            hasty.haste = 15;
            for &level in &LEVELS[1..] {
                check_a_batch(hasty.clone(), level, &mut random, name);
            }
            for style in STYLES {
                let is_made = check_a_batch(batch.clone().style(style), Difficulty::Easy, &mut random, name);
                assert!(is_made || matches!(style, Style::Products | Style::Algebra), "{name}, {style:?}");
            }
        }
    }
}

#[test]
fn a_lone_puzzle_is_large_and_a_full_page_has_as_many_as_were_asked_for() {
    let exercises = generate(&Batch::new(4).count(12), &Control::new()).unwrap().solved().unwrap();
    let pages =
        |sheet: Worksheet, count: usize| sheet.key(Key::LeftOut).booklets(&exercises[..count]).unwrap().remove(0).pages;
    for (per_page, count) in [(1, 12), (2, 6), (5, 3), (12, 1)] {
        assert_eq!(pages(Worksheet::default().per_page(per_page), 12).len(), count);
    }
    let lone = pages(Worksheet::default(), 1).remove(0);
    let widest = lone.marks.iter().filter(|mark| is_a_shape(mark)).map(area_of).map(|area| area[2] - area[0]);
    assert!(widest.fold(0.0, f32::max) > 0.75 * lone.width);
}

#[test]
fn text_stays_text_in_svg() {
    let exercises = generate(&Batch::new(3), &Control::new()).unwrap().solved().unwrap();
    let svg = Worksheet::new("<b>1/2 & \"more\"</b>").unwrap().booklets(&exercises).unwrap()[0].svgs().remove(0);
    assert!(svg.contains(">&lt;b&gt;1/2 &amp; &quot;more&quot;&lt;/b&gt;</text>"));
}
