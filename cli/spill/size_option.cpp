#include "cli/spill/size_option.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"

namespace gridbox::cli {

void add_size_option(CLI::App& command, int least, int most,
                     const std::function<void(int width, int height)>& store,
                     const std::string& help) {
  const auto parse = [least, most, store](const std::string& word) {
    const std::string text = lower_case(word);
    const std::vector<std::string_view> sides = split(text, 'x');
    const int width = parse_integer(sides.front()).value_or(0);
    const int height = parse_integer(sides.back()).value_or(0);
    if (sides.size() > 2 || std::min(width, height) < least || std::max(width, height) > most) {
      throw CLI::ValidationError(fmt::format(
          "--size must be like 15 or 20x12, with sides from {} to {}, not {}", least, most, word));
    }
    store(width, height);
  };
  command.add_option_function<std::string>("--size", parse, help)->type_name("WxH");
}

}  // namespace gridbox::cli
