#pragma once

#include "dig/balance/json.hpp"
#include "dig/balance/report_builder.hpp"
#include "dig/modes/json.hpp"
#include "dig/scripting/dealer.hpp"
#include "dig/scripting/script.hpp"
#include "dig/workshop/playtest.hpp"
#include "dig/workshop/skill_study.hpp"
#include "host/requests.hpp"

namespace gridbox::dig {

BOOST_DESCRIBE_ENUM(LuckOrSkillVerdict, Unknown, Hopeless, Lottery, Mixed, Puzzle, Solved)
BOOST_DESCRIBE_STRUCT(SimulatedPlayerStats, (), (rounds, wins, margin, score, moves))
BOOST_DESCRIBE_STRUCT(SkillReport, (), (rounds, blind, learner, verdict, sure_plan))

/// Discards the figures that have been gathered for the reports and the playtest.
struct ResetReports {};

/// Asks for the next numbers of the script's `Math.random`, as an array of doubles.
struct GetRandomNumbers {
  std::uint32_t seed = 0;
  std::uint32_t drawn = 0;  ///< How many numbers the script has been given so far.
};
BOOST_DESCRIBE_STRUCT(GetRandomNumbers, (), (seed, drawn))

enum class DealPurpose : std::uint8_t {
  Play,
  Balance,   ///< The stack is not played, but is added to the balance report.
  Skill,     ///< A simulated player plays the stack, for the skill report.
  Playtest,  ///< A simulated player plays the stack, to check that the mode works.
};
BOOST_DESCRIBE_ENUM(DealPurpose, Play, Balance, Skill, Playtest)

/// Starts to deal a stack for a script that has just been loaded.
struct DealStack : ScriptDeclarations {
  ScriptSetup setup;
  DealPurpose purpose = DealPurpose::Play;
};
BOOST_DESCRIBE_STRUCT(DealStack, (ScriptDeclarations), (setup, purpose))

/// Applies one effect of the hook that is running.
struct ApplyEffect {
  ScriptEffect effect;
};
BOOST_DESCRIBE_STRUCT(ApplyEffect, (), (effect))

/// A mistake in a player's script, with its line if that is known.
struct ScriptError {
  Phrase message;
  int line = 0;
};
BOOST_DESCRIBE_STRUCT(ScriptError, (), (message, line))

/// Tells the worker what to do next: call a hook, report an error, or, with neither, stop.
struct NextScriptStep {
  std::optional<HookCall> call = std::nullopt;
  std::optional<ScriptError> error = std::nullopt;
  std::optional<std::string> warning = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(NextScriptStep, (), (call, error, warning))

struct GetPreview {};

/// The stack that a script dealt, for the workshop to show.
struct StackPreview {
  std::string mode_name;
  PebbleMap layers;
  Round round;  ///< The stack as a round by Normal's rules, for a script that has no mode.
  std::vector<PebbleSummary> totals = {};  ///< There is one for each layer.
};
BOOST_DESCRIBE_STRUCT(StackPreview, (), (mode_name, layers, round, totals))

struct GetBalanceReport {};
struct GetSkillReport {};
/// Asks whether the playtest has lost every round.
struct SeemsUnwinnable {};

/// Asks for the balance report of a built-in hide method.
struct GetBuiltInReport {
  std::string method;
  ScriptSetup setup;
};
BOOST_DESCRIBE_STRUCT(GetBuiltInReport, (), (method, setup))

/// Asks which of the known names a misspelt name was meant to be.
struct SuggestName {
  std::string name;
  std::vector<std::string> known;
};
BOOST_DESCRIBE_STRUCT(SuggestName, (), (name, known))

/// The part of the core that runs in the scripts' worker. It gives a script its random numbers,
/// plays the script's round so that hooks see their effects at once, and builds the reports.
///
/// `DealStack`, `Move` and `HookResult` each return a `NextScriptStep`. If that has a call, the
/// worker runs the hook, sends an `ApplyEffect` for each of its effects, and then sends its
/// `HookResult`.
class ScriptWorkerService {
public:
  using Requests = mp11::mp_list<HookResult, ApplyEffect, GetRandomNumbers, Move, DealStack,
                                 GetPreview, ResetReports, GetBalanceReport, GetSkillReport,
                                 SeemsUnwinnable, GetBuiltInReport, SuggestName>;

  host::None handle(ResetReports request);
  static host::RawBytes handle(GetRandomNumbers request);
  NextScriptStep handle(const DealStack& deal);
  NextScriptStep handle(const HookResult& result);
  Result<UpdateForScript> handle(const ApplyEffect& request);
  Result<NextScriptStep> handle(Move move);

  [[nodiscard]] Result<StackPreview> handle(GetPreview request) const;
  Result<BalanceReport> handle(GetBalanceReport request);
  [[nodiscard]] Result<SkillReport> handle(GetSkillReport request) const;
  [[nodiscard]] bool handle(SeemsUnwinnable request) const;
  static Result<BalanceReport> handle(const GetBuiltInReport& request);
  static std::optional<std::string> handle(const SuggestName& request);

private:
  NextScriptStep continue_dealing(const ScriptedDealer& dealer);
  NextScriptStep continue_playing(ScriptedRound& scripted);
  std::optional<Move> simulated_move(const ScriptedRound& scripted);

  DealPurpose purpose_ = DealPurpose::Play;
  std::optional<ScriptedDealer> dealer_;
  std::optional<ScriptedRound> round_;
  std::optional<BalanceReportBuilder> survey_;
  std::optional<SkillStudy> study_;
  Playtest playtest_;
};

}  // namespace gridbox::dig
