#include "dig/dig.hpp"

#include <tuple>
#include <utility>

#include "dig/coach.hpp"
#include "dig/words.hpp"

namespace gridbox::dig {
namespace {

Result<Round> deal(const Career& career, std::uint32_t seed) {
  const auto deal_in = [seed](const auto& mode) -> Result<Round> {
    if constexpr (requires { mode.rules(); }) {
      // The seeds below 2^32 are left to the daily stacks, so that none is met ahead of its day.
      return mode.rules().deal(seed + (std::uint64_t{1} << 32U));
    } else {
      return fail(words::kTrialHasNoDeal);
    }
  };
  return std::visit(deal_in, career);
}

/// Going back in a round that is still being played would undo digs.
Result<Round> rewound(const Round& round, std::size_t moves) {
  if (!round.ending()) return fail(words::kRoundIsNotOver);
  if (moves >= round.moves().size()) return fail(words::kNoSuchMove);
  return round.rewound(moves);
}

void note_daily(Session& session) {
  auto* const prospector = std::get_if<Prospector>(&session.career);
  if (prospector == nullptr || !session.other_round) return;
  const Round& round = prospector->on_daily ? session.round : *session.other_round;
  prospector->daily.note_round(round, round.ending().has_value());
}

/// An overload for each action.
class Handler {
public:
  Handler(Session& session, Dig::Turn& turn)
      : session_(&session),
        turn_(&turn),
        round_(session.practice ? &*session.practice : &session.round),
        prospector_(std::get_if<Prospector>(&session.career)) {}

  Result<> operator()(Move move) const {
    const Pebble before = round_->won();
    if (auto ok = round_->play(move); !ok) return ok;
    turn_->events = {{.kind = kind_of(move), .tile = move.tile, .pebble = round_->won() - before}};
    if (!round_->ending()) return {};
    if (session_->practice) return tell(Kind::Finish);
    std::visit([this](auto& mode) { mode.settle(*round_); }, session_->career);
    return tell(kind_of_ending());
  }

  Result<> operator()(action::Flag flag) const {
    if (auto ok = round_->toggle_flag(flag.tile); !ok) return ok;
    const bool is_up = round_->is_flagged({.layer = round_->layer(), .tile = flag.tile});
    turn_->events = {{.kind = is_up ? Kind::Flag : Kind::Unflag, .tile = flag.tile}};
    return {};
  }

  Result<> operator()(action::Next next) const {
    if (!round_->ending()) return fail(words::kRoundIsNotOver);
    if (is_on_daily()) swap_rounds();
    if (!round_->ending()) return tell(Kind::Deal);
    Result<Round> dealt = deal(session_->career, next.seed);
    if (!dealt) return fail(dealt.error());
    *round_ = *std::move(dealt);
    return tell(Kind::Deal);
  }

  /// An upgrade counts from the next stack, or from this one if it is untouched.
  Result<> operator()(action::Buy buy) const {
    if (prospector_ == nullptr) return fail(words::kOnlyInProspector);
    if (auto ok = prospector_->buy(buy.upgrade); !ok) return ok;
    std::optional<Round>& other = session_->other_round;
    Round& ordinary = is_on_daily() && other ? *other : *round_;
    if (ordinary.moves().empty()) {
      Terms terms = ordinary.terms();
      terms.digs = prospector_->rules().terms.digs;
      const std::vector<Spot> flags = ordinary.flags();
      ordinary = Round(terms, prospector_->rules().mechanics, ordinary.dealt());
      for (const Spot flag : flags) std::ignore = ordinary.toggle_flag(flag.tile);
    }
    return tell(Kind::Purchase);
  }

  Result<> operator()(action::OpenDaily open) const {
    if (prospector_ == nullptr) return fail(words::kOnlyInProspector);
    const Result<Day> day = prospector_->daily.open(open);
    if (!day) return fail(day.error());
    session_->practice.reset();
    if (is_on_daily()) swap_rounds();
    std::optional<Round>& daily = session_->other_round;
    if (prospector_->daily.dealt != *day) daily = prospector_->change_day(*day, std::move(daily));
    swap_rounds();
    return tell(Kind::Deal);
  }

  Result<> operator()(const action::Answer& given) const {
    if (prospector_ == nullptr) return fail(words::kOnlyInProspector);
    Daily& daily = prospector_->daily;
    if (daily.dealt == given.answer.day) daily.note({.expert = given.answer.pebble});
    return {};
  }

  Result<> operator()(action::LeaveDaily /*leave*/) const {
    session_->practice.reset();
    if (is_on_daily()) swap_rounds();
    return tell(Kind::Deal);
  }

  Result<> operator()(const action::StartTrial& trial) const {
    turn_->starts = {.career = Trial{}, .round = trial.round};
    return {};
  }

  Result<> operator()(action::CountHint /*hint*/) const {
    round_->count_hints();
    return {};
  }

  Result<> operator()(action::Retry retry) const {
    Result<Round> earlier = rewound(session_->round, retry.moves);
    if (!earlier) return fail(earlier.error());
    session_->practice = *std::move(earlier);
    return tell(Kind::Deal);
  }

  Result<> operator()(action::StopPractice /*stop*/) const {
    session_->practice.reset();
    return {};
  }

private:
  using Kind = Event::Kind;

  [[nodiscard]] Result<> tell(Kind kind) const {
    turn_->events.push_back({.kind = kind});
    return {};
  }

  [[nodiscard]] Kind kind_of(Move played) const {
    if (played.act != Act::Dig) return played.act == Act::Drop ? Kind::Drop : Kind::Scan;
    const Spot spot{.layer = round_->layer(), .tile = played.tile};
    return round_->is_burst(spot) ? Kind::Burst : Kind::Crack;
  }

  [[nodiscard]] Kind kind_of_ending() const {
    const auto* const normal = std::get_if<Normal>(&session_->career);
    const bool has_levelled = normal != nullptr && normal->levels_gained > 0;
    if (has_levelled || round_->won() == round_->terms().total) return Kind::Triumph;
    return round_->won() > 0 ? Kind::Finish : Kind::Blank;
  }

  [[nodiscard]] bool is_on_daily() const { return prospector_ != nullptr && prospector_->on_daily; }

  void swap_rounds() const {
    if (std::optional<Round>& other = session_->other_round) {
      std::swap(session_->round, *other);
      prospector_->on_daily = !prospector_->on_daily;
    }
  }

  Session* session_;
  Dig::Turn* turn_;
  Round* round_;
  Prospector* prospector_;
};

}  // namespace

Result<Session> Dig::start(const host::Opening& opening) {
  Career career = Normal{};
  if (opening.record == kRecords[1].name) career = Motherlode{};
  if (opening.record == kRecords[2].name) career = Prospector{};
  Result<Round> round = deal(career, opening.seed);
  if (!round) return fail(round.error());
  return Session{.career = career, .round = *std::move(round)};
}

Result<std::vector<Dig::Action>> Dig::interpret(const Session& session, const Input& input,
                                                Turn& /*turn*/) {
  return std::vector<Action>{session.in_play().tap(std::get<Tap>(input).tile)};
}

Result<> Dig::apply(Session& session, const Action& action, Turn& turn) {
  const bool is_about_career =
      std::holds_alternative<action::Next>(action) || std::holds_alternative<action::Buy>(action);
  if (session.practice && is_about_career) return fail(words::kInPractice);
  if (auto ok = std::visit(Handler(session, turn), action); !ok) return ok;
  note_daily(session);
  return {};
}

Result<std::variant<Hint, Review, DayPlayed>> Dig::answer(const Session& /*session*/,
                                                          const Consult& consult) {
  if (const auto* const asked = std::get_if<PlayDay>(&consult.question)) {
    const Round played = played_out(deal_daily(asked->day), analyst_);
    return DayPlayed{*asked, static_cast<std::uint32_t>(played.won())};
  }
  const Round& round = std::get<Advise>(consult.question).round;
  if (round.ending()) return review_of(round, analyst_);
  return hint_for(round, analyst_);
}

Result<RoundView> Dig::answer(const Session& session, Rewind rewind) {
  const Result<Round> earlier = rewound(session.round, rewind.moves);
  if (!earlier) return fail(earlier.error());
  return view_of(*earlier);
}

bool Dig::has_progress(const Session& session) {
  const auto* const prospector = std::get_if<Prospector>(&session.career);
  return session.records().rounds > 0 || !session.round.moves().empty() ||
         (session.other_round && !session.other_round->moves().empty()) ||
         (prospector != nullptr && (prospector->purse > 0 || prospector->daily.has_play()));
}

std::string Dig::summary(const Session& session) {
  const auto* const normal = std::get_if<Normal>(&session.career);
  return words::career(normal != nullptr ? std::optional(normal->level) : std::nullopt,
                       session.records().rounds, session.records().pebble);
}

Diary Dig::diary(const Session& session) {
  const auto* const prospector = std::get_if<Prospector>(&session.career);
  return prospector != nullptr ? static_cast<const Diary&>(prospector->daily) : Diary{};
}

// A save does not say which career it holds: the record's name does, after "dig-".

Json Dig::save(const Session& session) {
  Json data = json_of(session);
  data["career"].erase("type");
  return data;
}

Result<Session> Dig::load(Json data, std::string_view record) {
  member_of(member_of(data, "career"), "type") = record.substr(record.find('-') + 1);
  Result<Session> session = read_json<Session>(data);
  if (session) note_daily(*session);  // An older save has no entry for its daily stack.
  return session;
}

/// Version 2 added flags and a count of hints to each round. Prospector's version 3 added the
/// diary's days, and the daily stacks that wait.
void Dig::migrate(Json& envelope, int version) {
  if (Json& career = member_of(envelope["data"], "career"); career.contains("daily")) {
    for (const char* const key : {"days", "waiting"}) {
      member_of(career["daily"], key) = Json::array();
    }
  }
  if (version > 1) return;
  const auto add_fields = [](Json& session) {
    for (const char* const key : {"round", "otherRound"}) {
      Json& round = member_of(session, key);
      if (round.is_object()) round.update({{"flags", Json::array()}, {"hints", 0}});
    }
  };
  add_fields(envelope["data"]);
  if (!envelope.contains("aside")) return;
  for (Json& session : envelope["aside"]) add_fields(session);
}

}  // namespace gridbox::dig
