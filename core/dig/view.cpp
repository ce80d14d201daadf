#include "dig/view.hpp"

#include "dig/coach.hpp"
#include "host/game.hpp"

namespace gridbox::dig {
namespace {

/// A round is settled at its end, but its pebble shows as it comes.
shown::Normal normal_of(const Normal& normal, const Round& round) {
  return {.level = normal.level,
          .progress = capped_sum(normal.progress, round.ending() ? 0 : round.won()),
          .goal = normal.goal(),
          .levels_gained = round.ending() ? normal.levels_gained : 0};
}

shown::Prospector prospector_of(const Prospector& prospector) {
  shown::Prospector view{.purse = prospector.purse, .daily_records = prospector.daily.records};
  for (const Upgrade upgrade : kUpgrades) {
    const int grade = prospector.grade(upgrade);
    view.wares.push_back({.upgrade = upgrade,
                          .grade = grade,
                          .top_grade = top_grade(upgrade),
                          .effect = effect_of(upgrade, grade),
                          .next_effect = effect_of(upgrade, grade + 1),
                          .price = prospector.price(upgrade),
                          .affordable = Prospector(prospector).buy(upgrade).has_value()});
  }
  return view;
}

}  // namespace

RoundView view_of(const Round& round) {
  RoundView view{.terms = round.terms(),
                 .mechanics = round.mechanics(),
                 .layer = round.layer(),
                 .digs_left = round.digs_left(),
                 .scans_left = round.scans_left(),
                 .won = round.won(),
                 .left = round.terms().total - round.won(),
                 .ending = round.ending(),
                 .hints = round.hints()};
  for (int tile = 0; tile < round.size().area() && !view.can_drop; ++tile) {
    view.can_drop = round.check({.act = Act::Drop, .tile = tile}).has_value();
  }
  if (!round.moves().empty()) view.last_move = round.moves().back();
  for (int z = 0; z < round.size().depth; ++z) {
    view.layers.push_back({.left = hoard_left(round, z),
                           .won = hoard_of(round.dealt().pebble.layer(z)).pebble -
                                  hoard_of(round.left().pebble.layer(z)).pebble});
    if (round.ending() || z == round.layer()) view.layers.back().tiles = look_at(round, z);
  }
  return view;
}

View view_of(const Session& session, Day today) {
  View view{.career = {},
            .records = session.records(),
            .round = view_of(session.in_play()),
            .has_coach = has_coach(session.round) && !std::holds_alternative<Trial>(session.career),
            .is_practice = session.practice.has_value()};
  std::visit(
      host::Overloaded{[&](const Normal& mode) { view.career = normal_of(mode, session.round); },
                       [&](const Prospector& mode) { view.career = prospector_of(mode); },
                       [&](const auto& mode) { view.career = mode; }},
      session.career);
  if (const auto* const prospector = std::get_if<Prospector>(&session.career)) {
    if (prospector->on_daily) view.daily = gridbox::view_of(prospector->daily, today);
    const DiaryEntry* const entry = prospector->daily.in_play();
    if (entry != nullptr && !entry->expert) view.question = PlayDay{entry->day};
  }
  return view;
}

}  // namespace gridbox::dig
