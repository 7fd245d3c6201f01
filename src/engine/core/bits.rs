//! A set of small integers of any width: the numbers that a cell may still take, by their index in the pool.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bits(Vec<u64>);

impl Bits {
    pub fn empty(width: usize) -> Bits {
        Bits(vec![0; width / 64 + 1])
    }

    pub fn of(width: usize, members: impl Iterator<Item = usize>) -> Bits {
        let mut bits = Bits::empty(width);
        for member in members {
            bits.insert(member);
        }
        bits
    }

    pub fn contains(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    pub fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    pub fn remove(&mut self, member: usize) {
        self.0[member / 64] &= !(1 << (member % 64));
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn ascending(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.iter().enumerate().flat_map(|(at, &word)| {
            let mut rest = word;
            std::iter::from_fn(move || {
                let bit = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
                rest &= rest - 1;
                Some(at * 64 + bit)
            })
        })
    }

    pub fn descending(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.iter().enumerate().rev().flat_map(|(at, &word)| {
            let mut rest = word;
            std::iter::from_fn(move || {
                let bit = (rest != 0).then(|| 63 - rest.leading_zeros() as usize)?;
                rest ^= 1 << bit;
                Some(at * 64 + bit)
            })
        })
    }

    pub fn is_subset(&self, other: &Bits) -> bool {
        self.0.iter().zip(&other.0).all(|(mine, theirs)| mine & !theirs == 0)
    }

    /// Combines word by word, and says whether that changed the set.
    pub fn merge(&mut self, other: &Bits, combine: impl Fn(u64, u64) -> u64) -> bool {
        let mut changed = 0;
        for (mine, &theirs) in self.0.iter_mut().zip(&other.0) {
            let word = combine(*mine, theirs);
            changed |= word ^ *mine;
            *mine = word;
        }
        changed != 0
    }

    /// Keeps the members in `range`, and says whether that changed the set.
    pub fn clip(&mut self, range: std::ops::Range<usize>) -> bool {
        let mut changed = 0;
        for (at, word) in self.0.iter_mut().enumerate() {
            let below = |end: usize| ((1u128 << end.saturating_sub(at * 64).min(64)) - 1) as u64;
            let kept = below(range.end) & !below(range.start);
            changed |= *word & !kept;
            *word &= kept;
        }
        changed != 0
    }
}
