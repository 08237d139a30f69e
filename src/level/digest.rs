//! The hash of levels and game states: 64-bit FNV-1a over little-endian, fixed-width values.
//!
//! Replays store these hashes, so the result must never depend on the platform or the Rust version,
//! which rules out `std::hash`.

pub(crate) struct Digest(u64);

impl Digest {
    pub fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
        self
    }

    pub fn int(&mut self, value: impl Into<i64>) -> &mut Self {
        self.bytes(&value.into().to_le_bytes())
    }

    pub fn float(&mut self, value: f64) -> &mut Self {
        // Adding zero turns -0 into 0, and the bits of a NaN depend on the processor.
        self.bytes(&if value.is_nan() { u64::MAX } else { (value + 0.0).to_bits() }.to_le_bytes())
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.int(text.len() as i64).bytes(text.as_bytes())
    }

    pub fn finish(&self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn is_fnv_1a() {
        assert_eq!(super::Digest::new().bytes(b"foobar").finish(), 0x8594_4171_f739_67e8);
    }
}
