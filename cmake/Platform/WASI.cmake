# CMake before 3.31 looks for this file, and has none of its own.
set(WASI 1)
