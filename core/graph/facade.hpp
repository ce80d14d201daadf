#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "common/json.hpp"
#include "common/save.hpp"
#include "graph/play/campaign.hpp"

namespace gridbox::graph {

/// One mode of GraphGame as the page sees it. `web/graph/protocol.ts` lists the requests.
class Facade {
public:
  [[nodiscard]] Result<Json> handle(const JsonReader& request);

  /// A frame's shapes and then its ground, or the text of a save. Valid until the next request.
  [[nodiscard]] std::span<const std::byte> data() const { return data_; }

private:
  Result<Json> start(const JsonReader& request);
  Result<Json> resume(std::string_view text);
  Result<Json> open_level(const JsonReader& request);
  [[nodiscard]] const Record& record() const;
  [[nodiscard]] Json view() const;
  Json minimap();
  Result<Json> apply(const Result<Command>& command);
  Json frame();
  void append(std::span<const std::byte> bytes);

  Session session_;
  Campaign campaign_;  ///< Empty unless the session is a level.
  std::vector<std::byte> data_;
};

}  // namespace gridbox::graph
