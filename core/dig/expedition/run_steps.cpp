#include "dig/expedition/run_steps.hpp"

#include <tuple>
#include <utility>

#include "common/packed_numbers.hpp"

namespace gridbox::dig::expedition {
namespace {

// A step's kind is a `MoveKind` or one of these two. Links hold these numbers.
constexpr int kToolStep = 14;
constexpr int kSiteStep = 15;
constexpr int kStepKinds = 16;
/// A choice of tool holds two tools, each as a digit in this base.
constexpr int kToolBase = 64;

void note_step(Run& run, int kind, int value) {
  if (run.steps) write_number(*run.steps, kind == 0 ? value : -(kind + (kStepKinds * value)));
}

bool play_tool_choice(Run& run, int value, Analyst& analyst) {
  const auto tools = kToolNames.values();
  const int taken = value % kToolBase;
  const int replaced = (value / kToolBase) - 1;
  if (taken >= std::ssize(tools) || replaced >= std::ssize(tools)) return false;
  const auto instead_of = replaced < 0 ? std::nullopt : std::optional(tools[replaced]);
  return run.make_camp() &&
         run.take_tool({.tool = tools[taken], .instead_of = instead_of}, analyst);
}

bool play_step(Run& run, int code, Analyst& analyst) {
  const int kind = code >= 0 ? 0 : -code % kStepKinds;
  const int value = code >= 0 ? code : -code / kStepKinds;
  if (kind == kToolStep) return play_tool_choice(run, value, analyst);
  if (kind == kSiteStep) {
    if (run.make_camp()) std::ignore = run.take_no_tool(analyst);
    return value <= 1 && run.choose_site(kSiteKindNames.values()[value]);
  }
  return kind < std::ssize(kMoveKinds) && run.play({.act = kMoveKinds[kind], .tile = value});
}

}  // namespace

void note_move(Run& run, Move move) { note_step(run, std::to_underlying(move.act), move.tile); }

void note_tool(Run& run, ToolChoice choice) {
  const auto [tool, instead_of] = choice;
  const int replaced = instead_of ? std::to_underlying(*instead_of) + 1 : 0;
  note_step(run, kToolStep, std::to_underlying(tool) + (kToolBase * replaced));
}

void note_site(Run& run, SiteKind kind) { note_step(run, kSiteStep, std::to_underlying(kind)); }

std::optional<std::vector<Round>> play_steps(Run& run, std::string_view steps, Analyst& analyst) {
  constexpr int kLargestCode = kStepKinds * kToolBase * kToolBase;
  NumberReader numbers(steps);
  std::vector<Round> rounds;
  while (!run.is_over()) {
    if (numbers.is_complete()) return std::nullopt;
    const auto code = static_cast<int>(numbers.number(-kLargestCode, kLargestCode));
    if (!play_step(run, code, analyst)) return std::nullopt;
    if (run.visits.size() > rounds.size()) rounds.push_back(run.site.round);
  }
  if (!numbers.is_complete()) return std::nullopt;
  return rounds;
}

}  // namespace gridbox::dig::expedition
