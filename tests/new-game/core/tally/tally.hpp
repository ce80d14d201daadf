#pragma once

#include "host/game.hpp"

/// The smallest game: count up to 100. `docs/architecture.md` adds it in three steps. Its words
/// are `untranslated` because the C++ tests use it too, without adding it to the catalogue.
namespace gridbox::tally {

struct Count {
  int total = 0;

  bool operator==(const Count&) const = default;
};
BOOST_DESCRIBE_STRUCT(Count, (), (total))
inline void validate(const Count& count, Validator& validator) {
  validator.range(0, 100, count.total);
}

struct Add {
  std::uint8_t amount = 0;
};
BOOST_DESCRIBE_STRUCT(Add, (), (amount))

struct Restart {};

struct Tally : host::GameBase<Count> {
  static constexpr std::array kRecords{host::Record{.name = "tally"}};

  using Action = std::variant<Add, Restart>;

  static Result<> apply(Count& count, const Action& action, ActionEffects& effects) {
    const auto* const add = std::get_if<Add>(&action);
    if (add == nullptr) return start_work(Count{}, effects);
    if (count.total + add->amount > 100) return fail(untranslated("That would pass 100."));
    count.total += add->amount;
    return {};
  }

  static Count view(const Count& count, Day /*today*/) { return count; }
  static bool has_progress(const Count& count) { return count.total > 0; }
  static Phrase summary(const Count& count) {
    return untranslated("At " + std::to_string(count.total));
  }
};

}  // namespace gridbox::tally
