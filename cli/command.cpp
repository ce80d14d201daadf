#include "cli/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <thread>

namespace gridbox::cli {

double parse_number(const std::string& name, const std::string& word, double least, double most) {
  char* end = nullptr;
  const double value = std::strtod(word.c_str(), &end);
  // `strtod` would also take hexadecimal, "inf" and "nan".
  const bool is_decimal = !word.empty() && *end == '\0' && trim(word, "0123456789.eE+-").empty();
  if (is_decimal && value >= least && value <= most) return value;
  throw CLI::ValidationError(
      fmt::format("{} must be a number from {} to {}, not {}", name, least, most, word));
}

void add_threads(CLI::App& command, int& threads) {
  threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  add_integer_option(command, "--threads", threads, 1, 1024, "Threads to use (default: all cores)");
}

}  // namespace gridbox::cli
