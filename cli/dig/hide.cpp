#include <fmt/format.h>

#include <array>
#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/dig/flags.hpp"
#include "common/message_json.hpp"
#include "common/text.hpp"
#include "dig/rules/json.hpp"

namespace gridbox::cli {
namespace {

struct HideFlags {
  std::string method{dig::kDefaultMethod};
  StackFlags stack;
  bool json = false;
};

void print_layers(const dig::PebbleMap& land) {
  const dig::StackSize size = land.size();
  for (int z = 0; z < size.depth; ++z) {
    const dig::PebbleSummary summary = dig::summarize(land.layer(z));
    std::string text = fmt::format("{}layer {}: {} pebble in {}", z == 0 ? "" : "\n", z + 1,
                                   summary.pebble, count_of(summary.loot_tiles, "tile"));
    const std::size_t digits = std::to_string(summary.largest).size();
    for (int tile = 0; tile < size.area(); ++tile) {
      const dig::Pebble amount = land.layer(z)[tile];
      text += fmt::format("{} {:>{}}", size.x_of(tile) == 0 ? "\n " : "",
                          amount == 0 ? "." : std::to_string(amount), digits);
    }
    print_result(text);
  }
}

void hide(const HideFlags& flags) {
  const std::array method{method_named(flags.method)};
  const dig::RoundTerms terms = flags.stack.terms();
  const dig::PebbleMap land =
      (*method[0])(terms.size, terms.total, flags.stack.seed(), flags.stack.params_for(method));
  if (flags.json) {
    print_result(to_text({{"layers", json_of(land)}}));
  } else {
    print_layers(land);
  }
}

Json listing_of(const dig::HideMethod& method) {
  Json parameters = Json::array();
  for (const auto& [name, about, least, most, usual] : method.parameters) {
    parameters.push_back(
        {{"name", name}, {"about", about}, {"least", least}, {"most", most}, {"default", usual}});
  }
  return {{"name", method.name}, {"summary", method.summary}, {"parameters", parameters}};
}

void list_methods(bool as_json) {
  for (const dig::HideMethod& method : dig::hide_methods()) {
    if (as_json) {
      print_result(to_text(listing_of(method)));
      continue;
    }
    print_result(fmt::format("{:<22}{}{}", method.name, method.summary,
                             method.name == dig::kDefaultMethod ? " (the default)" : ""));
    for (const dig::Parameter& parameter : method.parameters) {
      print_result(fmt::format("{:<24}{}={}: {}, from {} to {}", "", parameter.name,
                               parameter.usual, parameter.about, parameter.least, parameter.most));
    }
  }
}

}  // namespace

void add_dig_hide(CLI::App& dig) {
  const auto flags = std::make_shared<HideFlags>();
  CLI::App& command = *dig.add_subcommand("hide", "Hide pebble in a stack, and print its layers");
  command.add_option("--method", flags->method, "A built-in hide method (default: normal1)")
      ->type_name("NAME");
  flags->stack.add_to(command);
  command.add_flag("--json", flags->json, "Print the layers as JSON");
  command.footer(R"(Examples:
  gridbox dig hide --method veins --level 6
  gridbox dig hide --width 5 --height 3 --depth 4 --total 70 --param topLTPer=0.25 --json

The surface comes first, and each layer goes row by row.)");
  command.callback([flags] { hide(*flags); });
}

void add_dig_methods(CLI::App& dig) {
  const auto as_json = std::make_shared<bool>(false);
  CLI::App& command = *dig.add_subcommand("methods", "List the built-in hide methods");
  command.add_flag("--json", *as_json, "Print a line of JSON for each");
  command.footer(R"(Examples:
  gridbox dig methods
  gridbox dig methods --json)");
  command.callback([as_json] { list_methods(*as_json); });
}

}  // namespace gridbox::cli
