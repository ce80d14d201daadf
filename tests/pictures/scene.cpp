#include "scene.hpp"

#include <numbers>

namespace gridbox::spill::screenshot {

Scene::Scene(BoardSize size, std::uint32_t seed, Rgb background)
    : board(deal({size.columns, size.rows, static_cast<int>(kPalette.size())}, seed)) {
  const int width = (size.columns * kPitch) + (2 * kMargin);
  const int height = (size.rows * kPitch) + (3 * kMargin);
  picture = {width, height, std::vector<Rgb>(width * height, background)};
  for (int cell = 0; cell < board.size(); ++cell) set_cell(cell, board.cells[cell]);
  for (int color = 0; color < std::ssize(kPalette); ++color) {
    fill(pixels_of({1.9 * color, size.rows + 1.7, 1.5, 1.5}), kPitch, kPalette[color]);
  }
}

PixelRect Scene::pixels_of(const PixelRect& cells) {
  return {kMargin + (cells.left * kPitch), kMargin + (cells.top * kPitch), cells.width * kPitch,
          cells.height * kPitch};
}

void Scene::set_cell(int cell, Color color) {
  board.cells[cell] = color;
  const int row = cell / board.width;
  fill(pixels_of({1.0 * (cell % board.width), 1.0 * row, 1, 1}), 0, kPalette[color]);
}

void Scene::alter(const PixelRect& cells, const std::function<Rgb(Rgb, Point)>& change) {
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      const Point place = Point{x + 0.5 - kMargin, y + 0.5 - kMargin} * (1.0 / kPitch);
      const Point within = place - Point{cells.left, cells.top};
      if (within.x < 0 || within.y < 0 || within.x > cells.width || within.y > cells.height) {
        continue;
      }
      picture.pixels[(y * picture.width) + x] = change(picture.at(x, y), place);
    }
  }
}

void Scene::crop(const PixelRect& cells) {
  const auto [left, top, width, height] = pixels_of(cells);
  Image part{static_cast<int>(width), static_cast<int>(height)};
  for (int y = 0; y < part.height; ++y) {
    for (int x = 0; x < part.width; ++x) {
      part.pixels.push_back(picture.at(static_cast<int>(left) + x, static_cast<int>(top) + y));
    }
  }
  picture = std::move(part);
}

void Scene::photograph(double degrees, double narrowing) {
  constexpr Rgb kDesk = Rgb::of(0x8a6a48);
  Image photo{picture.width * 3 / 2, picture.height * 3 / 2};
  const double angle = degrees * std::numbers::pi / 180;
  const auto corner = [&](double across, double down) {
    const double x = across * picture.width / 2;
    const double y = down * picture.height / 2;
    return Point{(photo.width / 2.0) + (x * std::cos(angle)) - (y * std::sin(angle)),
                 (photo.height / 2.0) + (x * std::sin(angle)) + (y * std::cos(angle))};
  };
  const Corners corners{corner(narrowing - 1, -1), corner(1 - narrowing, -1), corner(1, 1),
                        corner(-1, 1)};
  const Homography to_source = Homography({picture.width, picture.height}, corners).inverse();
  for (int y = 0; y < photo.height; ++y) {
    for (int x = 0; x < photo.width; ++x) {
      const Point source = to_source({x + 0.5, y + 0.5});
      photo.pixels.push_back(picture.contains(source) ? picture.sample(source).rounded() : kDesk);
    }
  }
  picture = std::move(photo);
}

bool Scene::is_read_by(const Reading& reading) const {
  std::vector<Color> seen;
  Board numbered = board;
  for (Color& cell : numbered.cells) {
    const auto number = std::ranges::find(seen, cell) - seen.begin();
    if (number == std::ssize(seen)) seen.push_back(cell);
    cell = static_cast<Color>(number);
  }
  return numbered == reading.board;
}

}  // namespace gridbox::spill::screenshot
