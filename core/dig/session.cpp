#include "dig/session.hpp"

#include <array>
#include <utility>

namespace gridbox::dig {
namespace {

Result<Round> deal(const Career& career, std::uint32_t seed) {
  const auto deal_in = [seed](const auto& mode) -> Result<Round> {
    if constexpr (requires { mode.rules(); }) {
      // The seeds below 2^32 are left to the daily stacks, so that none is met ahead of its day.
      return mode.rules().deal(seed + (std::uint64_t{1} << 32U));
    } else {
      return fail("a trial's stacks come from the workshop");
    }
  };
  return std::visit(deal_in, career);
}

/// An overload for each command.
class Handler {
public:
  explicit Handler(Session& session)
      : session_(&session),
        round_(&session.round),
        prospector_(std::get_if<Prospector>(&session.career)) {}

  Result<> operator()(Move move) const {
    if (auto ok = round_->play(move); !ok) return ok;
    if (round_->ending()) {
      std::visit([this](auto& mode) { mode.settle(*round_); }, session_->career);
    }
    return {};
  }

  Result<> operator()(command::Tap tap) const { return (*this)(round_->tap(tap.tile)); }

  Result<> operator()(command::Next next) const {
    if (!round_->ending()) return fail("this round is not over");
    if (is_on_daily()) swap_rounds();
    if (!round_->ending()) return {};
    Result<Round> dealt = deal(session_->career, next.seed);
    if (!dealt) return fail(dealt.error());
    *round_ = *std::move(dealt);
    return {};
  }

  /// An upgrade counts from the next stack, or from this one if it is untouched.
  Result<> operator()(command::Buy buy) const {
    if (prospector_ == nullptr) return fail("only Prospector has upgrades");
    if (auto ok = prospector_->buy(buy.upgrade); !ok) return ok;
    std::optional<Round>& other = session_->other_round;
    Round& ordinary = is_on_daily() && other ? *other : *round_;
    if (ordinary.moves().empty()) {
      Terms terms = ordinary.terms();
      terms.digs = prospector_->rules().terms.digs;
      ordinary = Round(terms, prospector_->rules().mechanics, ordinary.dealt());
    }
    return {};
  }

  Result<> operator()(command::OpenDaily open) const {
    if (prospector_ == nullptr) return fail("only Prospector has a daily stack");
    if (is_on_daily()) swap_rounds();
    std::optional<Round>& daily = session_->other_round;
    if (!daily || prospector_->daily.is_new(open.today)) {
      // What an unfinished day had won is still the player's.
      if (daily && !daily->ending()) prospector_->earn(daily->won());
      daily = deal_daily(open.today);
      prospector_->daily.dealt = open.today;
    }
    swap_rounds();
    return {};
  }

  Result<> operator()(command::LeaveDaily /*leave*/) const {
    if (is_on_daily()) swap_rounds();
    return {};
  }

private:
  [[nodiscard]] bool is_on_daily() const { return prospector_ != nullptr && prospector_->on_daily; }

  void swap_rounds() const {
    if (std::optional<Round>& other = session_->other_round) {
      std::swap(*round_, *other);
      prospector_->on_daily = !prospector_->on_daily;
    }
  }

  Session* session_;
  Round* round_;
  Prospector* prospector_;
};

}  // namespace

Result<Session> Session::first(Mode mode, std::uint32_t seed) {
  const std::array<Career, std::variant_size_v<Career>> fresh{Normal{}, Motherlode{}, Prospector{},
                                                              Trial{}};
  const Career& career = fresh[std::to_underlying(mode)];
  Result<Round> round = deal(career, seed);
  if (!round) return fail(round.error());
  return Session{.career = career, .round = *std::move(round)};
}

Result<> Session::apply(const Command& command) { return std::visit(Handler(*this), command); }

}  // namespace gridbox::dig
