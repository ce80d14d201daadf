#include "cli/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

namespace gridbox::cli {

CLI::Validator between(double least, double most) {
  const auto check = [least, most](const std::string& text) {
    double value = 0;
    const bool fits = CLI::detail::lexical_cast(text, value) && value >= least && value <= most;
    return fits ? "" : fmt::format("must be a number from {} to {}, not {}", least, most, text);
  };
  return {check, ""};
}

void add_threads(CLI::App& command, int& threads) {
  threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  command.add_option("--threads", threads, "Threads to use (default: all cores)")
      ->type_name("N")
      ->check(between(1, 1024));
}

}  // namespace gridbox::cli
