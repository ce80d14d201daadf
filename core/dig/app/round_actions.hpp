#pragma once

#include <optional>

#include "dig/app/requests.hpp"

namespace gridbox::dig {

/// Returns a round as it was after some moves. The round must be over, or this would undo digs.
inline Result<Round> earlier_round(const Round& round, std::size_t moves) {
  if (!round.is_over()) return fail(phrase("dig.refusal.roundNotOver"));
  if (moves >= round.moves().size()) return fail(phrase("dig.refusal.noSuchMove"));
  return round.rewound(moves);
}

/// Applies the actions that work alike in the basic modes and in Expedition: flags and practice.
class RoundActionHandler {
public:
  RoundActionHandler(Round& round, std::optional<Round>& practice, Events& events)
      : round_(&round), practice_(&practice), events_(&events) {}

  Result<> operator()(action::ToggleFlag flag) const {
    return report(in_play().toggle_flag(flag.tile));
  }

  Result<> operator()(action::StartPractice start) const {
    Result<Round> earlier = earlier_round(*round_, start.moves);
    if (!earlier) return fail(earlier.error());
    *practice_ = *std::move(earlier);
    return report(EventKind::Deal);
  }

  Result<> operator()(action::StopPractice /*stop*/) const {
    practice_->reset();
    return {};
  }

protected:
  [[nodiscard]] Round& in_play() const { return *practice_ ? **practice_ : *round_; }

  /// Adds the events to the reply, or passes their error on.
  [[nodiscard]] Result<> report(const Result<Events>& events) const {
    if (!events) return fail(events.error());
    events_->insert(events_->end(), events->begin(), events->end());
    return {};
  }
  [[nodiscard]] Result<> report(EventKind kind) const { return report(Events{{.kind = kind}}); }

private:
  Round* round_;
  std::optional<Round>* practice_;
  Events* events_;
};

}  // namespace gridbox::dig
