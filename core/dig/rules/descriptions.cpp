#include "dig/rules/descriptions.hpp"

#include "dig/rules/scoring.hpp"

namespace gridbox::dig {

Phrase description_of(HidePattern pattern) {
  switch (pattern.method) {
    case ShapeMethod::Corners:
      return phrase("dig.shape.corners.rule", {{"side", pattern.amount}});
    case ShapeMethod::Fault:
      return phrase("dig.shape.fault.rule", {{"tiles", pattern.amount}});
    case ShapeMethod::Fossil:
      return phrase("dig.shape.fossil.rule");
    case ShapeMethod::Mirror:
      return phrase("dig.shape.mirror.rule",
                    {{"pairs", pattern.amount}, {"hasMiddle", pattern.side % 2 == 1}});
    case ShapeMethod::Pockets:
      return phrase("dig.shape.pockets.rule", {{"squares", pattern.amount}});
    case ShapeMethod::Ring:
      return phrase("dig.shape.ring.rule", {{"tiles", pattern.amount}});
    case ShapeMethod::Rooks:
      return phrase("dig.shape.rooks.rule");
    case ShapeMethod::Overlap:
      return phrase("dig.shape.overlap.rule");
    case ShapeMethod::Worm:
      return phrase("dig.shape.worm.rule");
    case ShapeMethod::Seam:
      break;
  }
  return phrase("dig.shape.seam.rule", {{"tiles", pattern.amount}});
}

Phrase description_of(HazardKind kind) {
  const int digs = digs_lost_to(kind);
  switch (kind) {
    case HazardKind::Gas:
      return phrase("dig.hazard.gas.rule", {{"digs", digs}});
    case HazardKind::Water:
      return phrase("dig.hazard.water.rule", {{"digs", digs}});
    case HazardKind::CaveIn:
      break;
  }
  return phrase("dig.hazard.caveIn.rule", {{"digs", digs}});
}

Phrase description_of(Tool tool, int level) {
  const auto times = [level](int percent) { return (100 + (percent * level)) / 100.0; };
  switch (tool) {
    case Tool::Scanner:
      return phrase("dig.tool.scanner.rule");
    case Tool::Core:
      return phrase("dig.tool.core.rule");
    case Tool::Charge:
      return phrase("dig.tool.charge.rule", {{"digs", kChargeDigs}});
    case Tool::Rod:
      return phrase("dig.tool.rod.rule");
    case Tool::Ladder:
      return phrase("dig.tool.ladder.rule");
    case Tool::Auger:
      return phrase("dig.tool.auger.rule");
    case Tool::Echo:
      return phrase("dig.tool.echo.rule");
    case Tool::Lantern:
      return phrase("dig.tool.lantern.rule");
    case Tool::Canary:
      return phrase("dig.tool.canary.rule");
    case Tool::Helmet:
      return phrase("dig.tool.helmet.rule", {{"digs", kHelmetDigs}});
    case Tool::Trowel:
      return phrase("dig.tool.trowel.rule");
    case Tool::Charm:
      return phrase("dig.tool.charm.rule", {{"finds", kCharmFinds}});
    case Tool::Broom:
      return phrase("dig.tool.broom.rule", {{"digs", kBroomDigs}});
    case Tool::Magnifier:
      return phrase("dig.tool.magnifier.rule", {{"times", times(kMagnifierPercent)}});
    case Tool::Basket:
      return phrase("dig.tool.basket.rule", {{"times", times(kBasketPercent)}});
    case Tool::Anchor:
      return phrase("dig.tool.anchor.rule", {{"times", times(kAnchorPercent)}});
    case Tool::Drum:
      return phrase("dig.tool.drum.rule",
                    {{"finds", kStreakLength}, {"bonus", kDrumBonus * level}});
    case Tool::Crown:
      return phrase("dig.tool.crown.rule", {{"bonus", kCrownBonus * level}});
    case Tool::Bell:
      break;
  }
  return phrase("dig.tool.bell.rule", {{"bonus", kBellBonus * level}});
}

std::optional<Phrase> description_of_bonus(Tool tool, int level) {
  if (tool >= Tool::Magnifier || (tool == Tool::Trowel && level == 1)) return std::nullopt;
  if (tool == Tool::Ladder || tool == Tool::Echo || tool == Tool::Canary) {
    return phrase("dig.tool.bonus.drop", {{"bonus", level}});
  }
  if (const std::optional<MoveKind> act = move_for(tool)) {
    return phrase("dig.tool.bonus.find", {{"bonus", bonus_per_find(*act)}});
  }
  if (tool == Tool::Trowel) return phrase("dig.tool.bonus.lastFind", {{"bonus", level - 1}});
  return phrase("dig.tool.bonus.each", {{"bonus", level}});
}

}  // namespace gridbox::dig
