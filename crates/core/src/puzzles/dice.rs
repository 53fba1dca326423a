/// SplitMix64. A library's generator may change with its version, and the puzzles must not.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % u64::from(bound)) as u32
    }

    /// Both ends may come.
    pub fn between(&mut self, least: u32, most: u32) -> u32 {
        least + self.below(most - least + 1)
    }

    /// So many numbers, all different.
    pub fn several(&mut self, count: u32, least: u32, most: u32) -> Vec<u32> {
        loop {
            let drawn = Vec::from_iter((0..count).map(|_| self.between(least, most)));
            if (1..drawn.len()).all(|index| !drawn[..index].contains(&drawn[index])) {
                return drawn;
            }
        }
    }
}
