fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let n = numbers.next().unwrap();
    let cells: Vec<usize> = numbers.collect();
    let mut counts = vec![0; 2 * n + 1];
    for &label in cells.iter() {
        counts[label] += 1;
    }
    let count = |cell: usize| counts[cells[cell]];
    let corners = (0..n * n).filter(|&cell| count(cell) == 1);
    let tables = corners.map(|corner| {
        let sum = |cell: usize| count(corner / n * n + cell % n) + count(cell / n * n + corner % n);
        (0..n * n).map(sum).collect::<Vec<usize>>()
    });
    for row in tables.min().unwrap().chunks(n) {
        println!("{}", row.iter().map(usize::to_string).collect::<Vec<_>>().join(" "));
    }
}
