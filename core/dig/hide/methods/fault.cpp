#include "dig/hide/registry.hpp"
#include "dig/hide/shapes.hpp"

namespace gridbox::dig {

void shapes::fault(ShapeBuilder& builder, int most_slip) {
  const bool is_upright = builder.takes(1, 2);
  const int length = is_upright ? builder.size().height : builder.size().width;
  const int lane = builder.below(is_upright ? builder.size().width : builder.size().height);
  const int slips_at = 1 + builder.below(length - 1);
  const int distance = 1 + builder.below(most_slip);
  const int slip = builder.takes(1, 2) ? distance : -distance;
  for (int along = 0; along < length; ++along) {
    const int across = along < slips_at ? lane : lane + slip;
    builder.put(is_upright ? across : along, is_upright ? along : across);
  }
}

HideMethod methods::fault() {
  static constexpr Parameter kSlip{.name = "slip",
                                   .about = "the most tiles by which the line slips",
                                   .least = 1,
                                   .most = 20,
                                   .usual = 3};
  return {.name = "fault",
          .summary = "A line from edge to edge, which slips sideways once",
          .parameters = {kSlip},
          .hide = [](HideKit& kit, const Params& params) {
            hide_in_shape(kit, shapes::fault, params[kSlip]);
          }};
}

}  // namespace gridbox::dig
