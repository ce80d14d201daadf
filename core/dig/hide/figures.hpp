#pragma once

#include "dig/hide/figure.hpp"

/// The figures of Expedition's hide methods. Each is defined in its method's file.
namespace gridbox::dig::figures {

void corners(Pen& pen, int least_side);
void fault(Pen& pen, int most_slip);
void fossil(Pen& pen, int unused);
void mirror(Pen& pen, int pairs);
void pockets(Pen& pen, int count);
void ring(Pen& pen, int length);
void rooks(Pen& pen, int unused);
void seam(Pen& pen, int length);

}  // namespace gridbox::dig::figures
