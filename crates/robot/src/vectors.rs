//! The CPU's vector instructions, looked for at run time so that one build runs on any CPU.

use fearless_simd::{Level, Simd};

/// Proof that the CPU has them.
#[cfg(target_arch = "aarch64")]
pub(crate) type Vectors = fearless_simd::Neon;
#[cfg(not(target_arch = "aarch64"))]
pub(crate) type Vectors = fearless_simd::Avx2;

/// AVX-512 has twice the registers, which hold a whole search for resting places.
#[cfg(target_arch = "aarch64")]
pub(crate) type WideVectors = fearless_simd::Neon;
#[cfg(not(target_arch = "aarch64"))]
pub(crate) type WideVectors = fearless_simd::Avx512;

pub(crate) fn detect_wide() -> Option<WideVectors> {
    #[cfg(target_arch = "aarch64")]
    return None;
    #[cfg(not(target_arch = "aarch64"))]
    return Level::new().as_avx512();
}

pub(crate) fn detect() -> Option<Vectors> {
    #[cfg(target_arch = "aarch64")]
    return Level::new().as_neon();
    #[cfg(not(target_arch = "aarch64"))]
    return Level::new().as_avx2();
}

/// Runs plain code, compiled once for the vector instructions and once without. Only what is
/// inlined into `job` gains, so mark it and all that it calls `#[inline(always)]`.
#[inline(always)]
pub(crate) fn with<T>(vectors: Option<Vectors>, job: impl FnOnce() -> T) -> T {
    match vectors {
        Some(vectors) => vectors.vectorize(job),
        None => job(),
    }
}
