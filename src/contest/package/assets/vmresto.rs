type Value = i64;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i64>().unwrap() as Value);
    let n = numbers.next().unwrap() as usize;
    let cells: Vec<Value> = numbers.collect();
    let sum = cells.iter().sum::<Value>() / (n - 1) as Value;
    for (index, row) in cells.chunks(n).enumerate() {
        let missing = sum - row.iter().sum::<Value>();
        let restored = (0..n).map(|at| if at == index { missing } else { row[at] });
        println!("{}", restored.map(|cell| cell.to_string()).collect::<Vec<_>>().join(" "));
    }
}
