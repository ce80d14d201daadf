#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/dig/flags.hpp"
#include "cli/english/english.hpp"
#include "common/message_json.hpp"
#include "common/text.hpp"
#include "dig/balance/json.hpp"
#include "dig/balance/report_builder.hpp"

namespace gridbox::cli {
namespace {

/// By default, fewer stacks are dealt if they are large, so that the report takes about a second.
constexpr int kUsualStacks = 100'000;
constexpr int kUsualTiles = 50'000'000;

struct BalanceFlags {
  std::vector<std::string> methods{std::string(dig::kDefaultMethod)};
  StackFlags stack;
  std::optional<int> digs;
  std::optional<int> drop_cost;
  std::optional<int> stacks;
  bool json = false;
};

std::string percent(double share) { return fmt::format("{:.1f}%", 100 * share); }

void print_layers(const dig::BalanceReport& report) {
  constexpr auto kRow = "  {:<8} {:>14} {:>11} {:>14} {:>14}";
  const auto figure = [](double value) { return fmt::format("{:.1f}", value); };
  print_result(fmt::format(kRow, "layer", "pebble", "loot tiles", "per loot tile", "largest"));
  for (int z = 1; const dig::LayerReport& layer : report.layers) {
    print_result(fmt::format(kRow, z++, figure(layer.pebble), figure(layer.loot_tiles),
                             figure(layer.per_loot_tile()), figure(layer.largest)));
  }
  const dig::PebbleInequality& inequality = report.inequality;
  print_result(fmt::format("\n  {}", english(description_of(report.trend()))));
  print_result(
      fmt::format("  Gini {:.2f} over all tiles, {:.2f} over loot tiles. The richest holds {}.\n",
                  inequality.gini, inequality.loot_gini, percent(inequality.richest_share)));
}

void print_players(const dig::BalanceReport& report) {
  constexpr auto kRow = "  {:<8} {:>14} {:>14} {:>8}   {}";
  print_result(fmt::format(kRow, "player", "mean", "spread", "nothing", "digs by layer"));
  for (const auto& [name, payoff] : {std::pair{"lateral", &report.lateral},
                                     {"linear", &report.linear},
                                     {"best", &report.best}}) {
    print_result(fmt::format(kRow, name, fmt::format("{:.2f}", payoff->mean),
                             fmt::format("{:.2f}", payoff->spread),
                             percent(payoff->chance_of_nothing), fmt::join(payoff->plan, " ")));
  }
  print_result(fmt::format("\n  {}", english(description_of(report.verdict()))));
}

void print_heading(std::string_view method, const dig::RoundTerms& terms, int stacks) {
  print_result(fmt::format("{}: {} of {}×{}×{} with {} pebble; {}, and {} for a drop\n", method,
                           count_of(stacks, "stack"), terms.size.width, terms.size.height,
                           terms.size.depth, terms.total, count_of(terms.digs, "dig"),
                           terms.drop_cost));
}

void print_reports(const BalanceFlags& flags) {
  std::vector<const dig::HideMethod*> methods(flags.methods.size());
  std::ranges::transform(flags.methods, methods.begin(), method_named);
  const dig::Params params = flags.stack.params_for(methods);
  dig::RoundTerms terms = flags.stack.terms();
  terms.digs = flags.digs.value_or(terms.digs);
  terms.drop_cost = flags.drop_cost.value_or(terms.drop_cost);
  const int stacks =
      flags.stacks.value_or(std::min(kUsualStacks, kUsualTiles / terms.size.volume()));

  for (bool is_first = true; const dig::HideMethod* method : methods) {
    ProgressBar progress(stacks);
    const dig::BalanceReport report = dig::survey(*method, params, terms, flags.stack.seed(),
                                                  stacks, [&](int done) { progress.update(done); });
    progress.clear();

    if (flags.json) {
      Json line = json_of(report);
      line["method"] = method->name;
      line["trend"]["text"] = english(description_of(report.trend()));
      line["verdict"]["text"] = english(description_of(report.verdict()));
      print_result(to_text(line));
      continue;
    }
    if (!std::exchange(is_first, false)) print_result("");
    print_heading(method->name, terms, stacks);
    print_layers(report);
    print_players(report);
  }
}

}  // namespace

void add_dig_balance(CLI::App& dig) {
  const auto flags = std::make_shared<BalanceFlags>();
  CLI::App& command = *dig.add_subcommand("balance", "Judge hide methods over many stacks");
  command.add_option("--method", flags->methods, "Built-in hide methods (default: normal1)")
      ->type_name("NAME");
  flags->stack.add_to(command);
  add_integer_option(command, "--digs", flags->digs, 1, dig::kMaxDigs, "Digs in a round");
  add_integer_option(command, "--drop-cost", flags->drop_cost, 0, dig::kMaxDigs,
                     "Digs that a drop costs");
  add_integer_option(command, "--stacks", flags->stacks, 1, 1'000'000'000,
                     "Stacks to deal, from --seed on (default: 100000, or fewer large ones)");
  command.add_flag("--json", flags->json, "Print a line of JSON for each method");
  command.footer(R"(Examples:
  gridbox dig balance --method normal1 --drop-cost 0
  gridbox dig balance --method veins --method one-per-layer --level 10 --json

The players are simulated, and cannot see the pebble. The lateral one stays on top, the linear one
goes straight down, and the best one splits the digs among the layers to win the most.)");
  command.callback([flags] { print_reports(*flags); });
}

}  // namespace gridbox::cli
