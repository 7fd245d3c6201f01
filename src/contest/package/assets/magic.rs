const PATIENCE: u64 = 3_000_000;

struct Search {
    n: usize,
    clues: Vec<i64>,
    cells: Vec<i64>,
    used: Vec<bool>,
    lines: Vec<Vec<usize>>,
    nodes: u64,
}

impl Search {
    fn fill(&mut self, at: usize) -> bool {
        let size = self.n * self.n;
        if at == size {
            return (0..size).all(|cell| self.clues[cell] == i64::MIN || self.clues[cell] == self.cells[cell]);
        }
        let clue = self.clues[at];
        for number in 1..=size as i64 {
            let allowed = if clue == i64::MIN { !self.clues.contains(&number) } else { number == clue };
            if !allowed || self.used[number as usize] || self.nodes > PATIENCE {
                continue;
            }
            self.nodes += 1;
            (self.cells[at], self.used[number as usize]) = (number, true);
            let sum = (self.n * (size + 1) / 2) as i64;
            let mut ended = self.lines.iter().filter(|line| line[self.n - 1] == at);
            if ended.all(|line| line.iter().map(|&cell| self.cells[cell]).sum::<i64>() == sum) && self.fill(at + 1) {
                return true;
            }
            self.used[number as usize] = false;
        }
        false
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let n: usize = words.next().unwrap().parse().unwrap();
    let clues = words.map(|word| word.parse().unwrap_or(i64::MIN)).collect();
    let mut starts: Vec<_> = (0..n).flat_map(|at| [(at * n, 1), (at, n)]).collect();
    starts.extend([(0, n + 1), (n - 1, n - 1)]);
    let lines = starts.into_iter().map(|(start, step)| (0..n).map(|at| start + at * step).collect()).collect();
    let mut search = Search { n, clues, cells: vec![0; n * n], used: vec![false; n * n + 1], lines, nodes: 0 };
    if !search.fill(0) {
        return println!("COCAINIT D:");
    }
    println!("NOTHUCSULAMOTCAIGIDAY >:3");
    for row in search.cells.chunks(n) {
        println!("{}", row.iter().map(i64::to_string).collect::<Vec<_>>().join(" "));
    }
}
