#include <CLI/CLI.hpp>
#include <exception>
#include <new>

#include "cli/command.hpp"
#include "cli/console.hpp"

namespace gridbox::cli {
namespace {

int run(int argc, char** argv) {
  CLI::App app{"Gridbox: grid games on one C++ core.", "gridbox"};
  app.set_version_flag("--version", "gridbox " GRIDBOX_VERSION);
  app.require_subcommand(1);
  app.footer(R"(Examples:
  gridbox serve                     Play all three games in a browser
  gridbox spill solve boards.txt    Prove the shortest solution of each Flood-It board
  gridbox spill play                Play Color Spill in the terminal
  gridbox spill duel solve a.png    Find the best move in a two-player game
  gridbox dig hide --method veins   Hide pebble in a stack, and print its layers
  gridbox dig balance               Judge a hide method over many stacks
  gridbox dig simulate              Play whole expeditions with a simulated player
  gridbox graph run farms.txt       Play a script of GraphGame commands
  gridbox graph solve level.txt     Find and prove the cheapest network for a level

Exit status: 0 success, 1 bad input, 2 bad usage.)");

  CLI::App& spill = *app.add_subcommand("spill", "Color Spill, the Flood-It puzzle");
  spill.require_subcommand(1);
  add_spill_solve(spill);
  add_spill_read(spill);
  add_spill_generate(spill);
  add_spill_verify(spill);
  add_spill_play(spill);
  add_spill_calibrate(spill);
  add_spill_duel(spill);

  CLI::App& dig = *app.add_subcommand("dig", "Dig, and the methods that hide its pebble");
  dig.require_subcommand(1);
  add_dig_hide(dig);
  add_dig_methods(dig);
  add_dig_balance(dig);
  add_dig_simulate(dig);

  CLI::App& graph = *app.add_subcommand("graph", "GraphGame, the network of farms");
  graph.require_subcommand(1);
  add_graph_run(graph);
  add_graph_solve(graph);
  add_graph_generate(graph);
  add_graph_simulate(graph);

  CLI::App& save = *app.add_subcommand("save", "The file that the site exports");
  save.require_subcommand(1);
  add_save_check(save);
  add_save_merge(save);

  add_serve(app);
  add_completion(app);
  add_manual(app);

  try {
    app.parse(argc, argv);  // Runs the command.
    return kSuccess;
  } catch (const CLI::Success& help_or_version) {
    return app.exit(help_or_version);
  } catch (const CLI::ParseError& error) {
    // CLI11 reports a mistyped command as a missing one. Naming the unknown word is more helpful.
    const std::vector<std::string> unknown = app.remaining(/*recurse=*/true);
    print_error(unknown.empty() ? error.what() : "unknown argument " + unknown.front());
    print_message("Run with --help to see the commands and their options.");
    return kBadUsage;
  }
}

}  // namespace
}  // namespace gridbox::cli

int main(int argc, char** argv) {
  using namespace gridbox::cli;
  try {
    return run(argc, argv);
  } catch (const std::bad_alloc&) {
    print_error("out of memory; try a lower --memory-limit or fewer --threads");
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return kBadInput;
}
