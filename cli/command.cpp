#include "cli/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <thread>

namespace gridbox::cli {

CLI::Validator number_between(double least, double most) {
  const auto check = [least, most](const std::string& text) {
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    const bool fits = !text.empty() && *end == '\0' && value >= least && value <= most;
    return fits ? "" : fmt::format("must be a number from {} to {}, not {}", least, most, text);
  };
  return {check, ""};
}

void add_threads(CLI::App& command, int& threads) {
  threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  command.add_option("--threads", threads, "Threads to use (default: all cores)")
      ->type_name("N")
      ->check(number_between(1, 1024));
}

}  // namespace gridbox::cli
