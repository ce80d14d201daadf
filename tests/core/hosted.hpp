#pragma once

#include "host/host.hpp"
#include "support.hpp"

namespace gridbox::testing {

template <class G>
host::Host<G> started(std::uint32_t seed = 1, std::string_view record = G::kRecords[0].name) {
  host::Host<G> host;
  must(host.handle(host::Start{{std::string(record), seed}}));
  return host;
}

template <class G>
Result<host::Host<G>> loaded(std::string_view text, std::string_view record = G::kRecords[0].name) {
  host::Host<G> host = started<G>(0, record);
  const Result<host::LoadResult> outcome = host.handle(host::Load{text});
  if (!outcome) return fail(outcome.error());
  if (outcome != host::LoadResult::Whole) return fail(untranslated("it is from a later release"));
  return host;
}

std::string saved(const auto& host) { return host.handle(host::Save{}).data; }

inline Json data_of(std::string_view save) { return must(parse_json(save))["data"]; }

/// A save with one value replaced.
inline std::string doctored(std::string_view save, const char* pointer, const Json& value) {
  Json json = must(parse_json(save));
  json[Json::json_pointer(pointer)] = value;
  return to_text(json);
}

}  // namespace gridbox::testing
