#pragma once

#include "graph/level/level_file.hpp"

namespace gridbox::graph {

/// In JSON, a level is the text of its file. A save therefore keeps its own copy of the level.
inline std::string to_form(const Level& level, As<Level> /*as*/) { return write_level(level); }
inline Result<Level> from_form(const std::string& file, As<Level> /*as*/) {
  return read_level(file);
}

BOOST_DESCRIBE_STRUCT(Level::StarCosts, (), (three, two))

}  // namespace gridbox::graph
