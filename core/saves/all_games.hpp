#pragma once

// Every game with its rules for merging, and access to the games' saves by record name.

#include "dig/app/merge_rules.hpp"
#include "games.hpp"
#include "graph/app/merge_rules.hpp"
#include "saves/records.hpp"
#include "spill/app/merge_rules.hpp"

namespace gridbox::saves {

/// Calls `visit(TypeTag<G>, record)` for each record of each game, and stops at the first error.
Result<> for_each_record(const auto& visit) {
  Result<> status;
  mp11::mp_for_each<mp11::mp_transform<TypeTag, Games>>([&]<class G>(TypeTag<G> game) {
    for (const host::Record& record : G::kRecords) {
      if (status) status = visit(game, record);
    }
  });
  return status;
}

/// Loads one of the saves. If it is not among them, this returns a new game that starts from
/// `seed`.
template <class G>
Result<host::SaveContents<G>> load_save(const SaveTexts& saves, const host::Record& record,
                                        std::uint32_t seed = 0) {
  const auto text = saves.find(record.name);
  if (text == saves.end()) {
    Result<typename G::State> state = G::start({.record = std::string(record.name), .seed = seed});
    if (!state) return fail(state.error());
    return host::SaveContents<G>{.state = *std::move(state)};
  }
  Result<Json> envelope = parse_json(text->second);
  if (!envelope) return fail(envelope.error());
  if (is_from_later_release(*envelope)) {
    return fail(phrase("saves.refusal.localSaveIsNewer"));
  }
  return host::SaveContents<G>::load(*std::move(envelope), record);
}

/// Loads a game's state, to show it. A save that cannot be loaded, which can only be from a later
/// release, is shown as a game that has not been played.
template <class G>
G::State state_of(const SaveTexts& saves, std::size_t record = 0) {
  auto contents = load_save<G>(saves, G::kRecords[record]);
  return std::move((contents ? contents : load_save<G>({}, G::kRecords[record])).value().state);
}

}  // namespace gridbox::saves
