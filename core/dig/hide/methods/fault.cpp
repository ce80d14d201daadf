#include "dig/hide/figures.hpp"
#include "dig/hide/registry.hpp"

namespace gridbox::dig {

void figures::fault(Pen& pen, int most_slip) {
  const bool is_upright = pen.takes(1, 2);
  const int length = is_upright ? pen.size().height : pen.size().width;
  const int lane = pen.below(is_upright ? pen.size().width : pen.size().height);
  const int slips_at = 1 + pen.below(length - 1);
  const int distance = 1 + pen.below(most_slip);
  const int slip = pen.takes(1, 2) ? distance : -distance;
  for (int along = 0; along < length; ++along) {
    const int across = along < slips_at ? lane : lane + slip;
    pen.put(is_upright ? across : along, is_upright ? along : across);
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
            hide_figure(kit, figures::fault, params[kSlip]);
          }};
}

}  // namespace gridbox::dig
