#pragma once

#include "graph/level/level_file.hpp"

namespace gridbox::graph {

/// In JSON, a level is the text of its file. A save therefore keeps its own copy of the level.
inline std::string to_dto(const Level& level, TypeTag<Level> /*tag*/) { return write_level(level); }
inline Result<Level> from_dto(const std::string& file, TypeTag<Level> /*tag*/) {
  return read_level(file);
}

BOOST_DESCRIBE_STRUCT(Level::StarCosts, (), (three, two))

}  // namespace gridbox::graph
