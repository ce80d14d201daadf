#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "common/json.hpp"
#include "graph/script.hpp"

namespace gridbox::cli {
namespace {

using graph::StructId;

struct RunFlags {
  std::string script;
  bool json = false;
};

/// The lines of the result, in the order of their tiles.
struct Report {
  std::vector<std::string> structs;
  std::vector<std::string> connections;
  std::vector<std::string> refused;
};

/// A format for each kind of line. Both styles are given the same named arguments.
struct Style {
  const char* structure;
  const char* connection;
  const char* refusal;
};

constexpr Style kJson{
    .structure = R"({{"x":{x},"y":{y},"kind":"{kind}","status":"{status}","progress":{progress},)"
                 R"("currency":{currency:.6f},"output":{output:.6f}}})",
    .connection = R"({{"from":[{x1},{y1}],"to":[{x2},{y2}],"relation":"{relation}"}})",
    .refusal = R"({{"line":{line},"reason":{json_reason}}})"};

constexpr Style kText{
    .structure =
        "  {kind} at {x},{y}: {status}, built {progress}/{cost}, holds {currency:.4f}, "
        "makes {output:.4f}",
    .connection = "  {x1},{y1} -> {x2},{y2}: {relation}",
    .refusal = "  line {line}: {reason}"};

Report describe(const graph::Game& game, const std::vector<Error>& refused, const Style& style) {
  using fmt::arg;
  const graph::World& world = game.world();
  const graph::Network& network = world.network();
  graph::Patch all = world.snapshot();
  std::ranges::sort(all.structs);
  std::ranges::sort(all.connections);

  Report report;
  for (const auto& [tile, kind, balance] : all.structs) {
    const StructId id = network.find(tile);
    report.structs.push_back(fmt::format(
        fmt::runtime(style.structure), arg("x", tile.x), arg("y", tile.y),
        arg("kind", graph::kKindNames.of(kind)), arg("cost", graph::traits(kind).cost),
        arg("status", world.is_active(id) ? "ACTIVE" : "BUILDING"),
        arg("progress", world.progress(id)), arg("currency", graph::to_units(world.currency(id))),
        arg("output", graph::to_units(world.output(id)))));
  }
  for (const auto& [from, to] : all.connections) {
    const graph::Relation relation = game.relations().of(network.find(from), network.find(to));
    report.connections.push_back(fmt::format(fmt::runtime(style.connection), arg("x1", from.x),
                                             arg("y1", from.y), arg("x2", to.x), arg("y2", to.y),
                                             arg("relation", graph::kRelationNames.of(relation))));
  }
  for (const auto& [reason, line] : refused) {
    report.refused.push_back(fmt::format(fmt::runtime(style.refusal), arg("line", line),
                                         arg("reason", reason),
                                         arg("json_reason", to_text(reason))));
  }
  return report;
}

void print_section(std::string_view heading, const std::vector<std::string>& lines) {
  if (!lines.empty()) print_result(fmt::format("{}:\n{}", heading, fmt::join(lines, "\n")));
}

void run_script(const RunFlags& flags) {
  const Input input(flags.script);
  const Result<graph::Script> script = graph::read_script(input.read());
  if (!script) input.reject(script.error());
  for (const std::string& note : script->notes) print_message(input.name() + ": " + note);

  graph::Game game;
  Progress progress(script->steps.size());
  const std::vector<Error> refused = graph::play(*script, game, [&](std::size_t done) {
    progress.update(done, fmt::format("tick {}", game.world().age()));
  });
  progress.clear();

  const Report report = describe(game, refused, flags.json ? kJson : kText);
  if (flags.json) {
    print_result(fmt::format(R"({{"tick":{},"structs":[{}],"connections":[{}],"refused":[{}]}})",
                             game.world().age(), fmt::join(report.structs, ","),
                             fmt::join(report.connections, ","), fmt::join(report.refused, ",")));
    return;
  }
  print_result(fmt::format("tick {}, income {:.4f} a second", game.world().age(),
                           graph::to_units(game.world().income())));
  print_section("structs", report.structs);
  print_section("connections, and their relation to the query", report.connections);
  print_section("refused", report.refused);
}

}  // namespace

void add_graph_run(CLI::App& graph) {
  const auto flags = std::make_shared<RunFlags>();
  CLI::App& command = *graph.add_subcommand("run", "Play a script from a new Classic world");
  command.add_option("SCRIPT", flags->script, "A file of commands, or - for standard input")
      ->type_name("")
      ->required();
  command.add_flag("--json", flags->json, "Print the final state as JSON");
  command.footer(R"(Examples:
  gridbox graph run farms.txt
  printf 'place farm 3 0\nconnect 0 0 3 0\ntick 10\n' | gridbox graph run --json -

A script has one command a line, and # starts a comment:
  place farm X Y    connect X1 Y1 X2 Y2    disconnect X1 Y1 X2 Y2
  delete X Y        query X Y              tick N

A command that the rules refuse changes nothing, and is listed with its line and reason.)");
  command.callback([flags] { run_script(*flags); });
}

}  // namespace gridbox::cli
