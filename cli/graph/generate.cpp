#include <fmt/format.h>

#include <limits>
#include <memory>
#include <optional>
#include <random>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "graph/level/level_file.hpp"
#include "graph/planner/generator.hpp"

namespace gridbox::cli {
namespace {

struct GraphGenerateFlags {
  std::optional<std::uint32_t> seed;
  int difficulty = 2;
};

void generate_level(const GraphGenerateFlags& flags) {
  const std::uint32_t seed = flags.seed ? *flags.seed : std::random_device{}();
  std::string file = graph::write_level(graph::planner::generate_level(seed, flags.difficulty));
  file.pop_back();
  print_result(file);
  print_message(fmt::format("a level of difficulty {} from seed {}", flags.difficulty, seed));
}

}  // namespace

void add_graph_generate(CLI::App& graph) {
  const auto flags = std::make_shared<GraphGenerateFlags>();
  CLI::App& command = *graph.add_subcommand("generate", "Make a level that the planner has won");
  add_integer_option(command, "--seed", flags->seed, std::uint32_t{0},
                     std::numeric_limits<std::uint32_t>::max(),
                     "Chooses the level (default: at random)");
  add_integer_option(command, "--difficulty", flags->difficulty, 1, graph::planner::kMaxDifficulty,
                     fmt::format("From 1 to {} (default: 2)", graph::planner::kMaxDifficulty));
  command.footer(R"(Examples:
  gridbox graph generate --seed 7 --difficulty 3 > level.txt
  gridbox graph generate | gridbox graph solve -

Three stars take the planner's cost, which plain shortest paths miss.)");
  command.callback([flags] { generate_level(*flags); });
}

}  // namespace gridbox::cli
