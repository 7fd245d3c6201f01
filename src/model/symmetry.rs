//! The rotations and reflections of a figure's picture. Which of them also keep its lines is for the caller to say.

use std::collections::BTreeSet;

use super::{Figure, Line, Origin, Point, Shape, distance};

/// A picture that was typed is rough. A moved cell may miss its place by this share of the way to the next cell.
const TYPED_LEEWAY: f64 = 0.7;
/// That of a built-in figure is only rounded.
const EXACT_LEEWAY: f64 = 1e-6;
/// A picture that is thinner than this, against its length, is a straight line.
const THIN: f64 = 1e-6;

/// A file with this share of a built-in figure's lines draws that figure, as a cube without its diagonals does.
const SHARED_LINES: f64 = 0.75;

/// For each cell, the cell that it is moved to.
pub type Motion = Vec<usize>;

/// Those that `keeps_the_lines` takes, but not the identity. With it they are a group.
pub fn motions(figure: &Figure, keeps_the_lines: impl Fn(&Motion) -> bool) -> Vec<Motion> {
    let model = built_in_model(figure);
    let figure = model.as_ref().unwrap_or(figure);
    let layout = &figure.layout;
    let mut all: Vec<Motion> = match (&figure.origin, &layout.picture) {
        (&Origin::Shape(Shape::Cube(side)), _) => of_a_box(&[side; 3]).into_iter().filter(keeps_the_lines).collect(),
        (_, None) => {
            of_a_box(&[layout.row_count(), layout.row_starts[1]]).into_iter().filter(keeps_the_lines).collect()
        }
        (Origin::Shape(_), Some(picture)) => {
            of_points(&picture.points, EXACT_LEEWAY, keeps_the_lines).into_iter().collect()
        }
        (_, Some(picture)) => of_points(&picture.points, TYPED_LEEWAY, keeps_the_lines).into_iter().collect(),
    };
    all.retain(|motion| !motion.iter().copied().eq(0..motion.len()));
    all
}

/// The built-in figure that a file draws, known by its rows and by the cells of its lines. Names, spacing and the order
/// of the equations play no part. Its exact places then stand in for the typed ones, which are rough and flat.
fn built_in_model(figure: &Figure) -> Option<Figure> {
    if !matches!(figure.origin, Origin::File(_)) {
        return None;
    }
    // An equation such as `a + b = c + d` has a line on each side.
    let mut sides = BTreeSet::new();
    for line in &figure.lines {
        for is_added in [true, false] {
            let terms = line.terms().filter(|&(_, factor)| (factor > 0) == is_added);
            sides.insert(BTreeSet::from_iter(terms.map(|(cell, _)| cell)));
        }
    }
    // Where those two lines cross, that cell has cancelled.
    let is_a_side = |line: &&Line| {
        let without = |crossing: usize| BTreeSet::from_iter(line.cells().filter(|&cell| cell != crossing));
        sides.contains(&line.cells().collect()) || line.cells().any(|crossing| sides.contains(&without(crossing)))
    };
    Shape::figures_with_the_rows_of(&figure.layout).into_iter().find(|model| {
        let shared = model.lines.iter().filter(is_a_side).count();
        model.layout.picture.is_some() && shared as f64 >= SHARED_LINES * model.lines.len() as f64
    })
}

/// Every way to exchange axes of equal size, and to reverse some.
fn of_a_box(sizes: &[usize]) -> BTreeSet<Motion> {
    let stride = |axis: usize| sizes[axis + 1..].iter().product::<usize>();
    let along = |cell: usize, axis: usize| cell / stride(axis) % sizes[axis];
    let cells = 0..sizes.iter().product();
    let mut generators: Vec<Motion> = Vec::new();
    for (axis, &size) in sizes.iter().enumerate() {
        let set_to = |cell: usize, axis: usize, at: usize| cell - along(cell, axis) * stride(axis) + at * stride(axis);
        generators.push(cells.clone().map(|cell| set_to(cell, axis, size - 1 - along(cell, axis))).collect());
        if axis > 0 && size == sizes[0] {
            let exchanged = |cell| set_to(set_to(cell, 0, along(cell, axis)), axis, along(cell, 0));
            generators.push(cells.clone().map(exchanged).collect());
        }
    }
    group_of(&generators, cells.len(), usize::MAX).expect("there is no limit")
}

/// A motion is settled by where it takes the outermost cell, and by whether it mirrors.
fn of_points(points: &[Point], leeway: f64, keeps_the_lines: impl Fn(&Motion) -> bool) -> BTreeSet<Motion> {
    let (points, mut generators) = (rounded_out(points), Vec::new());
    let radius = |cell: usize| distance(points[cell], [0.0; 2]);
    let outermost = (0..points.len()).max_by(|&a, &b| radius(a).total_cmp(&radius(b))).expect("a figure has a cell");
    let to_the_next = |cell: usize| {
        let others = (0..points.len()).filter(|&other| other != cell);
        others.map(|other| distance(points[cell], points[other])).fold(f64::MAX, f64::min)
    };
    let leeways: Vec<f64> = (0..points.len()).map(|cell| leeway * to_the_next(cell)).collect();
    let mut group = BTreeSet::from([Motion::from_iter(0..points.len())]);
    let targets = (0..points.len()).filter(|&target| radius(outermost) - radius(target) < leeways[target]);
    for (target, mirrors) in targets.flat_map(|target| [(target, false), (target, true)]) {
        // At most a rotation and a reflection take a cell to another.
        if group.iter().filter(|motion| motion[outermost] == target).count() == 2 {
            continue;
        }
        let turned = turning(points[outermost], points[target], mirrors);
        let Some(motion) = matched(&points, &leeways, turned) else { continue };
        if !group.contains(&motion) && keeps_the_lines(&motion) {
            generators.push(motion);
            match group_of(&generators, points.len(), 2 * points.len()) {
                Some(larger) => group = larger,
                None => drop(generators.pop()),
            }
        }
    }
    group
}

/// Centred, and stretched to be as high as they are wide, since the letters of a typed picture are not.
fn rounded_out(points: &[Point]) -> Vec<Point> {
    let mean = |of: &dyn Fn(&Point) -> f64| points.iter().map(of).sum::<f64>() / points.len() as f64;
    let centre = [0, 1].map(|axis| mean(&|point| point[axis]));
    let spread = [0, 1].map(|axis| mean(&|point| (point[axis] - centre[axis]).powi(2)).sqrt().max(THIN));
    points.iter().map(|point| [0, 1].map(|axis| (point[axis] - centre[axis]) / spread[axis])).collect()
}

/// The rotation about the centre, or the reflection, that takes the direction of `from` to that of `to`.
fn turning(from: Point, to: Point, mirrors: bool) -> impl Fn(Point) -> Point {
    let flip = move |[x, y]: Point| [x, if mirrors { -y } else { y }];
    let (from, scale) = (flip(from), (distance(from, [0.0; 2]) * distance(to, [0.0; 2])).max(THIN));
    let (cosine, sine) = ((from[0] * to[0] + from[1] * to[1]) / scale, (from[0] * to[1] - from[1] * to[0]) / scale);
    move |point| {
        let [x, y] = flip(point);
        [cosine * x - sine * y, sine * x + cosine * y]
    }
}

/// It is `None` unless each moved point lands near a cell of its own.
fn matched(points: &[Point], leeways: &[f64], moved: impl Fn(Point) -> Point) -> Option<Motion> {
    let mut is_taken = vec![false; points.len()];
    let landing = |&point: &Point| {
        let misses = points.iter().map(|&other| distance(moved(point), other)).enumerate();
        let (nearest, miss) = misses.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (miss < leeways[nearest] && !std::mem::replace(&mut is_taken[nearest], true)).then_some(nearest)
    };
    points.iter().map(landing).collect()
}

/// All that the `generators` make, one after another; `None` if that is more than `most`.
fn group_of(generators: &[Motion], cells: usize, most: usize) -> Option<BTreeSet<Motion>> {
    let (mut group, mut pending) = (BTreeSet::new(), vec![Motion::from_iter(0..cells)]);
    while let Some(motion) = pending.pop() {
        if !group.contains(&motion) {
            pending.extend(generators.iter().map(|next| motion.iter().map(|&cell| next[cell]).collect::<Motion>()));
            group.insert(motion);
        }
        if group.len() > most {
            return None;
        }
    }
    Some(group)
}
