#pragma once

// The JSON forms of the picture reader's types, for saves and for the page.

#include <vector>

#include "common/error.hpp"
#include "common/message.hpp"
#include "spill/screenshot/reading.hpp"

namespace gridbox::spill::screenshot {

BOOST_DESCRIBE_ENUM(Side, Top, Right, Bottom, Left)
BOOST_DESCRIBE_ENUM(DoubtKind, Grid, ExtraLine, MissingLine, ColorCount, SimilarColors,
                    CoveredSquares, UnclearSquare)
BOOST_DESCRIBE_STRUCT(Doubt, (), (kind, side, cells, colors))
BOOST_DESCRIBE_STRUCT(Point, (), (x, y))

/// A `BoardOutline` as it is written in JSON.
struct OutlineFields {
  std::vector<Point> corners;
  int columns = 0;
  int rows = 0;
};
BOOST_DESCRIBE_STRUCT(OutlineFields, (), (corners, columns, rows))
inline void validate(const OutlineFields& fields, Validator& validator) {
  validator.require(fields.corners, fields.corners.size() == 4, "must be four points");
  validator.range(1, kMaxSide, fields.columns, fields.rows);
}

inline OutlineFields to_dto(const BoardOutline& outline, TypeTag<BoardOutline> /*type*/) {
  return {.corners = {outline.corners.begin(), outline.corners.end()},
          .columns = outline.size.columns,
          .rows = outline.size.rows};
}

inline Result<BoardOutline> from_dto(const OutlineFields& fields, TypeTag<BoardOutline> /*type*/) {
  const std::vector<Point>& points = fields.corners;
  return BoardOutline{.corners = {points[0], points[1], points[2], points[3]},
                      .size = {.columns = fields.columns, .rows = fields.rows}};
}

}  // namespace gridbox::spill::screenshot
