#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/english/english.hpp"
#include "cli/graph/level_file.hpp"
#include "cli/input.hpp"
#include "common/json.hpp"
#include "graph/level/level_file.hpp"
#include "graph/simulation/script.hpp"

namespace gridbox::cli {
namespace {

using graph::StructId;

struct GraphRunFlags {
  std::string script;
  std::string level;
  bool json = false;
};

/// The formatted lines of the command's output. Structs and connections are sorted by tile.
struct FormattedOutput {
  std::vector<std::string> structs;
  std::vector<std::string> connections;
  std::vector<std::string> refused;
};

/// The format string for each kind of output line. The JSON and the text formats get the same named
/// arguments.
struct OutputFormatStrings {
  const char* structure;
  const char* connection;
  const char* refusal;
};

constexpr OutputFormatStrings kJsonFormats{
    .structure = R"({{"x":{x},"y":{y},"kind":"{kind}","status":"{status}","progress":{progress},)"
                 R"("currency":{currency:.6f},"output":{output:.6f}}})",
    .connection = R"({{"from":[{x1},{y1}],"to":[{x2},{y2}],"relation":"{relation}"}})",
    .refusal = R"({{"line":{line},"reason":{json_reason}}})"};

constexpr OutputFormatStrings kTextFormats{
    .structure =
        "  {kind} at {x},{y}: {status}, built {progress}/{cost}, holds {currency:.4f}, "
        "makes {output:.4f}",
    .connection = "  {x1},{y1} -> {x2},{y2}: {relation}",
    .refusal = "  line {line}: {reason}"};

FormattedOutput describe(const graph::Simulation& simulation, const std::vector<Error>& refused,
                         const OutputFormatStrings& formats) {
  using fmt::arg;
  const graph::World& world = simulation.world();
  const graph::Network& network = world.network();
  graph::Subgraph all = world.snapshot();
  std::ranges::sort(all.structs);
  std::ranges::sort(all.connections);

  FormattedOutput report;
  for (const auto& [tile, kind, balance] : all.structs) {
    const StructId id = network.find(tile);
    report.structs.push_back(fmt::format(
        fmt::runtime(formats.structure), arg("x", tile.x), arg("y", tile.y),
        arg("kind", graph::kKindNames.of(kind)), arg("cost", graph::spec_of(kind).cost),
        arg("status", world.is_active(id) ? "ACTIVE" : "BUILDING"),
        arg("progress", world.progress(id)), arg("currency", graph::to_units(world.currency(id))),
        arg("output", graph::to_units(world.output(id)))));
  }
  for (const auto& [from, to] : all.connections) {
    const graph::RelationToQueried relation =
        simulation.reachability().of(network.find(from), network.find(to));
    report.connections.push_back(fmt::format(fmt::runtime(formats.connection), arg("x1", from.x),
                                             arg("y1", from.y), arg("x2", to.x), arg("y2", to.y),
                                             arg("relation", graph::kRelationNames.of(relation))));
  }
  for (const auto& [message, line] : refused) {
    const std::string reason = english(message);
    report.refused.push_back(fmt::format(fmt::runtime(formats.refusal), arg("line", line),
                                         arg("reason", reason),
                                         arg("json_reason", to_text(reason))));
  }
  return report;
}

void print_section(std::string_view heading, const std::vector<std::string>& lines) {
  if (!lines.empty()) print_result(fmt::format("{}:\n{}", heading, fmt::join(lines, "\n")));
}

/// Returns whether the network wins the level, with the state of each beacon.
Json level_result(const graph::Simulation& simulation, const graph::Level& level) {
  const graph::World& world = simulation.world();
  Json beacons = Json::array();
  for (const StructId id : world.beacons()) {
    const graph::BeaconDiagnosis diagnosis = graph::diagnose(world, simulation.steady(), id);
    const auto rounded = [](double rate) { return std::round(rate * 1e6) / 1e6; };
    beacons.push_back({{"x", world.network().tile(id).x},
                       {"y", world.network().tile(id).y},
                       {"burn", rounded(graph::to_units(world.burn(id)))},
                       {"supply", rounded(simulation.steady().inflow(id))},
                       {"max_flow", rounded(graph::to_units(diagnosis.max_inflow))},
                       {"lit", graph::is_lit(world, simulation.steady(), id)},
                       {"cause", graph::kCauseNames.of(diagnosis.cause)}});
  }
  const bool won = graph::feeds_every_beacon(simulation);
  return {{"name", english(graph::title_of(level))},
          {"won", won},
          {"cost", world.cost()},
          {"stars", won ? level.stars_for(world.cost()) : 0},
          {"beacons", beacons}};
}

void print_level_result(const Json& result) {
  std::vector<std::string> lines;
  for (const Json& beacon : result["beacons"]) {
    const std::string cause = beacon["cause"];
    lines.push_back(fmt::format("  {},{}: {}, burns {:g}, gets {:g} for good and could get {:g}{}",
                                beacon["x"].get<int>(), beacon["y"].get<int>(),
                                beacon["lit"] ? "lit" : "dark", beacon["burn"].get<double>(),
                                beacon["supply"].get<double>(), beacon["max_flow"].get<double>(),
                                cause == "none" ? "" : " (" + cause + ")"));
  }
  print_section("beacons", lines);
  const std::size_t stars = result["stars"];
  print_result(fmt::format("{}, at a cost of {}",
                           stars > 0 ? "won with " + count_of(stars, "star") : "not won",
                           result["cost"].get<int>()));
}

void run_and_report(const GraphRunFlags& flags) {
  if (flags.level == "-" && flags.script == "-") {
    throw CLI::ValidationError("the level and the script cannot both come from standard input");
  }
  const auto level =
      flags.level.empty() ? std::nullopt : std::optional(read_level_file(flags.level));
  const InputFile input(flags.script);
  const Result<graph::Script> script = graph::read_script(input.read());
  if (!script) input.reject(script.error());
  for (const std::string& note : script->notes) print_message(input.name() + ": " + note);

  graph::Simulation simulation(level ? level->start() : graph::World());
  ProgressBar progress(script->steps.size());
  const std::vector<Error> refused = graph::run_script(*script, simulation, [&](std::size_t done) {
    progress.update(done, fmt::format("tick {}", simulation.world().age()));
  });
  progress.clear();

  const FormattedOutput report =
      describe(simulation, refused, flags.json ? kJsonFormats : kTextFormats);
  if (flags.json) {
    print_result(
        fmt::format(R"({{"tick":{},"structs":[{}],"connections":[{}],"refused":[{}]{}}})",
                    simulation.world().age(), fmt::join(report.structs, ","),
                    fmt::join(report.connections, ","), fmt::join(report.refused, ","),
                    level ? R"(,"level":)" + to_text(level_result(simulation, *level)) : ""));
    return;
  }
  print_result(fmt::format("tick {}, income {:.4f} a second", simulation.world().age(),
                           graph::to_units(simulation.world().income())));
  print_section("structs", report.structs);
  print_section("connections, and their relation to the query", report.connections);
  print_section("refused", report.refused);
  if (level) print_level_result(level_result(simulation, *level));
}

}  // namespace

void add_graph_run(CLI::App& graph) {
  const auto flags = std::make_shared<GraphRunFlags>();
  CLI::App& command =
      *graph.add_subcommand("run", "Play a script from a new Classic world, or on a level");
  command.add_option("SCRIPT", flags->script, "A file of commands, or - for standard input")
      ->type_name("")
      ->required();
  command.add_option("--level", flags->level, "A level to play it on, and to judge it by")
      ->type_name("FILE");
  command.add_flag("--json", flags->json, "Print the final state as JSON");
  command.footer(R"(Examples:
  gridbox graph run farms.txt
  gridbox graph run --level my-level.txt solution.txt
  printf 'place farm 3 0\nconnect 0 0 3 0\ntick 10\n' | gridbox graph run --json -

A script has one command a line, and # starts a comment:
  place KIND X Y    connect X1 Y1 X2 Y2    disconnect X1 Y1 X2 Y2
  delete X Y        query X Y              tick N

KIND is farm; a level may offer relay, hub, tower, trunk, pump and lens too.
A command that the rules refuse changes nothing, and is listed with its line and reason.)");
  command.callback([flags] { run_and_report(*flags); });
}

}  // namespace gridbox::cli
