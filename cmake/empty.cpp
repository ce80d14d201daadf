// CMake needs a source file in a target that only holds a precompiled header.
