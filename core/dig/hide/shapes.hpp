#pragma once

#include "dig/hide/shape.hpp"

/// The shape generators of Expedition's hide methods. Each is defined in its method's file.
namespace gridbox::dig::shapes {

void corners(ShapeBuilder& builder, int least_side);
void fault(ShapeBuilder& builder, int most_slip);
void fossil(ShapeBuilder& builder, int unused);
void mirror(ShapeBuilder& builder, int pairs);
void overlap(ShapeBuilder& builder, int unused);
void pockets(ShapeBuilder& builder, int count);
void ring(ShapeBuilder& builder, int length);
void rooks(ShapeBuilder& builder, int unused);
void seam(ShapeBuilder& builder, int length);
void worm(ShapeBuilder& builder, int unused);

}  // namespace gridbox::dig::shapes
