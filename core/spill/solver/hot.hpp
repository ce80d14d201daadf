#pragma once

/// Marks the hot code. It is inlined into one entry point for each instruction set (see
/// `kernel.cpp`), so that one source compiles to AVX-512, AVX2, SSE2, NEON and SIMD128.
#define GRIDBOX_HOT [[gnu::always_inline]] inline
#define GRIDBOX_HOT_LAMBDA __attribute__((always_inline))

/// Marks a loop that is mostly short. Unrolling or vectorising it would add more branches than it
/// saves.
#ifdef __clang__
#define GRIDBOX_SHORT_LOOP _Pragma("clang loop unroll(disable) vectorize(disable)")
#else
#define GRIDBOX_SHORT_LOOP
#endif
