//! Which buckets of a ring hold anything, so that a queue can skip the empty ones 64 at a time.

/// A bit for each bucket of a ring of up to 64 × `WORDS`.
#[derive(Clone, Copy)]
pub(super) struct FilledBuckets<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Default for FilledBuckets<WORDS> {
    fn default() -> Self {
        Self([0; WORDS])
    }
}

impl<const WORDS: usize> FilledBuckets<WORDS> {
    #[inline(always)]
    pub fn insert(&mut self, bucket: usize) {
        self.0[bucket / 64 % WORDS] |= 1 << (bucket % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, bucket: usize) {
        self.0[bucket / 64 % WORDS] &= !(1 << (bucket % 64));
    }

    /// The first filled bucket, going once round the ring from `first`.
    #[inline(always)]
    pub fn next_from(&self, first: usize) -> Option<usize> {
        let mut word = first / 64 % WORDS;
        let mut bits = self.0[word] & u64::MAX << (first % 64);
        for _ in 0..=WORDS {
            if bits != 0 {
                return Some(word * 64 + bits.trailing_zeros() as usize);
            }
            word = (word + 1) % WORDS;
            bits = self.0[word];
        }
        None
    }
}
