#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <string>

namespace gridbox::cli {

/// Adds `--size`, whose value is like 20x12, or like 15 for a square. Each side must be from
/// `least` to `most`.
void add_size_option(CLI::App& command, int least, int most,
                     const std::function<void(int width, int height)>& store,
                     const std::string& help);

}  // namespace gridbox::cli
