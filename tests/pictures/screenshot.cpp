#include "screenshot.hpp"

#include <turbojpeg.h>

#include <array>
#include <memory>

#include "canvas.hpp"
#include "cli/spill/image_decoder.hpp"
#include "common/random.hpp"
#include "spill/rules/flood.hpp"
#include "spill/rules/players.hpp"

namespace gridbox::spill::screenshot {
namespace {

enum class Tiles : std::uint8_t {
  Flat,
  Gapped,
  Rounded,
  Discs,
  Bevelled,
  Shaded,
  Outlined,
  Walled
};
constexpr std::array kTileNames{"flat",     "gapped", "rounded",  "discs",
                                "bevelled", "shaded", "outlined", "walled"};

Image through_jpeg(const Image& picture, int quality) {
  const std::unique_ptr<void, decltype(&tjDestroy)> encoder(tjInitCompress(), tjDestroy);
  std::vector<unsigned char> file(tjBufSize(picture.width, picture.height, TJSAMP_420));
  unsigned char* data = file.data();
  unsigned long size = file.size();
  tjCompress2(encoder.get(), &picture.pixels.front().red, picture.width, 0, picture.height,
              TJPF_RGB, &data, &size, TJSAMP_420, quality, TJFLAG_NOREALLOC);
  return cli::decode_picture({reinterpret_cast<const char*>(data), size}).value();
}

class Painter {
public:
  Painter(std::uint32_t seed, bool has_board) : random_(seed) {
    pick_board(has_board);
    pick_style();
  }

  Screenshot paint() && {
    paint_surroundings();
    for (int cell = 0; cell < board_.size(); ++cell) paint_tile(cell);
    if (tiles_ == Tiles::Walled) paint_walls();
    if (has_pointer_) paint_pointer();
    if (scale_ != 1) canvas_.rescale(scale_);
    if (quality_ > 0) canvas_.picture = through_jpeg(canvas_.picture, quality_);

    std::vector<Color> seen;
    for (Color& cell : board_.cells) {
      const auto number = std::ranges::find(seen, cell) - seen.begin();
      if (number == std::ssize(seen)) seen.push_back(cell);
      cell = static_cast<Color>(number);
    }
    return {std::move(canvas_.picture), board_,
            std::string(kTileNames[std::to_underlying(tiles_)]) + ", " +
                std::to_string(board_.width) + "x" + std::to_string(board_.height) + ", pitch " +
                std::to_string(pitch_ * scale_) + ", quality " + std::to_string(quality_) +
                (has_numbers_ ? ", numbers" : "")};
  }

private:
  bool one_in(int count) { return random_.below(count) == 0; }
  double between(double least, double most) {
    return least + ((most - least) * random_.fraction());
  }

  /// One that a player could tell from the others.
  Rgb new_color(const std::vector<Rgb>& others, double apart) {
    for (;;) {
      const Rgb color = Rgb::of(static_cast<std::uint32_t>(random_.next()));
      const auto is_near = [&](Rgb other) { return distance(color, other) < apart; };
      if (std::ranges::none_of(others, is_near)) return color;
    }
  }

  void pick_board(bool has_board) {
    const int colors = 3 + random_.below(8);
    while (std::ssize(palette_) < colors) palette_.push_back(new_color(palette_, 70));
    board_.width = 6 + random_.below(one_in(4) ? 25 : 13);
    board_.height = one_in(5) ? 6 + random_.below(19) : board_.width;
    for (int cell = 0; cell < board_.size(); ++cell) board_.cells.push_back(random_.below(colors));

    const double share = one_in(2) ? 0 : between(0.1, 0.7);
    const Board dealt = board_;
    Flood flood(dealt);
    while (flood.owned() < (has_board ? share : 1) * dealt.size()) {
      const Color move = greedy_player(flood);
      if (has_board && flood.owned() + flood.gain(move) > 0.8 * dealt.size()) break;
      flood.play(move);
    }
    board_ = flood.snapshot();
  }

  void pick_style() {
    tiles_ = static_cast<Tiles>(random_.below(kTileNames.size()));
    has_numbers_ = one_in(4);
    has_pointer_ = one_in(10);
    quality_ = one_in(2) ? 0 : 50 + random_.below(46);
    scale_ = one_in(3) ? between(0.6, 1.6) : 1;
    // The least at which a person could read such a screenshot with ease.
    const double least =
        (has_numbers_ ? 18 : 10) + (quality_ > 0 ? 4 : 0) + (tiles_ == Tiles::Flat ? 0 : 3);
    pitch_ =
        between(1, 1.3) * std::max(least / std::min(scale_, 1.0), between(150, 600) / board_.width);
    if (one_in(2)) pitch_ = std::round(pitch_);
    stretch_ = tiles_ != Tiles::Discs && one_in(10) ? between(1, 1.3) : 1;
    gap_ = std::max(0.5, pitch_ * between(0.02, 0.1));
    sign_ = pitch_ * between(0.35, 0.55);
    const Rgb plain = shade({128, 128, 128}, one_in(2) ? between(0.75, 1) : between(-1, -0.6));
    const bool is_clear =
        std::ranges::none_of(palette_, [plain](Rgb tile) { return distance(tile, plain) < 50; });
    background_ = is_clear && !one_in(4) ? plain : new_color(palette_, 60);
    backing_ = one_in(2) ? background_ : new_color(palette_, 60);
  }

  void paint_surroundings() {
    const bool is_cropped = one_in(10);
    const auto margin = [&](double most) { return is_cropped ? 0 : std::round(between(0, most)); };
    const double side = one_in(4) ? 0 : margin(one_in(4) ? 300 : 50);
    const double above = margin(220);
    const double below = margin(300);
    box_ = {side, above, pitch_ * board_.width, pitch_ * stretch_ * board_.height};
    const int width = std::ceil(box_.width + (2 * side));
    const int height = std::ceil(box_.height + above + below);
    canvas_.picture = {width, height, std::vector<Rgb>(width * height, background_)};
    if (one_in(4)) {
      canvas_.paint({0, 0, 1.0 * width, 1.0 * height}, 0,
                    [this](double /*u*/, double v) { return shade(background_, -0.1 * v); });
    }

    if (above > 60) paint_header(width, above);
    const double button =
        std::min(one_in(3) ? pitch_ : between(20, 70), box_.width / (1.2 * palette_.size()));
    const double drop = one_in(3) ? pitch_ : between(8, 60);
    const double radius = one_in(2) ? button : between(0, 6);
    const double step = button * (one_in(3) ? 1 : 1.15);
    for (std::size_t i = 0; i < palette_.size() && drop + button < below; ++i) {
      canvas_.fill({side + (i * step), above + box_.height + drop, button, button}, radius,
                   palette_[i]);
    }
    canvas_.fill(inset(box_, one_in(2) ? 0 : -between(1, 7)), 0, backing_);
  }

  /// A title bar, a line of text, and an icon that is itself a little board.
  void paint_header(int width, double height) {
    if (one_in(2)) {
      canvas_.fill({0, 0, 1.0 * width, height * between(0.3, 1)}, 0, new_color(palette_, 60));
    }
    const Rgb ink = new_color({background_}, 120);
    const double size = between(9, 26);
    for (int letter = random_.below(16); letter > 0; --letter) {
      canvas_.digit(random_.below(10), 60 + (letter * size * 0.75), height / 2, size, ink);
    }
    for (int cell = one_in(3) ? 0 : 25; cell < 25; ++cell) {
      const int row = cell / 5;
      canvas_.fill({8 + (7.0 * (cell % 5)), 8 + (7.0 * row), 7, 7}, 0, palette_[random_.below(3)]);
    }
  }

  [[nodiscard]] PixelRect box_of(int cell) const {
    const int row = cell / board_.width;
    const double left = std::round(box_.left + (pitch_ * (cell % board_.width)));
    const double top = std::round(box_.top + (pitch_ * stretch_ * row));
    return {left, top, std::round(box_.left + (pitch_ * ((cell % board_.width) + 1))) - left,
            std::round(box_.top + (pitch_ * stretch_ * (row + 1))) - top};
  }

  void paint_tile(int cell) {
    const PixelRect box = box_of(cell);
    const Rgb color = palette_[board_.cells[cell]];
    const auto bevelled = [color, edge = 0.05 + (gap_ / pitch_)](double u, double v) {
      if (std::min({u, v, 1 - u, 1 - v}) > edge) return color;
      return shade(color, u + v < 1 ? 0.35 : -0.35);
    };
    const auto shaded = [color](double /*u*/, double v) { return shade(color, 0.15 - (0.3 * v)); };
    switch (tiles_) {
      case Tiles::Flat:
      case Tiles::Walled:
        canvas_.fill(box, 0, color);
        break;
      case Tiles::Gapped:
        canvas_.fill(inset(box, gap_), 0, color);
        break;
      case Tiles::Rounded:
        canvas_.fill(inset(box, gap_), pitch_ / 5, color);
        break;
      case Tiles::Discs:
        canvas_.fill(inset(box, gap_ - 0.5), pitch_, color);
        break;
      case Tiles::Bevelled:
        canvas_.paint(box, 0, bevelled);
        break;
      case Tiles::Shaded:
        canvas_.paint(inset(box, gap_ / 2), 2, shaded);
        break;
      case Tiles::Outlined:
        canvas_.fill(box, 0, shade(color, -0.3));
        canvas_.fill(inset(box, gap_), 0, color);
        break;
    }
    if (!has_numbers_) return;
    canvas_.digit(board_.cells[cell] + 1, box.left + (box.width / 2), box.top + (box.height / 2),
                  sign_, shade(color, color.green > 128 ? -0.8 : 0.9));
  }

  /// Dark lines between squares of different colours only.
  void paint_walls() {
    const double half = gap_ / 2;
    for (int cell = 0; cell < board_.size(); ++cell) {
      const auto [left, top, width, height] = box_of(cell);
      if (cell % board_.width > 0 && board_.cells[cell] != board_.cells[cell - 1]) {
        canvas_.fill({left - half, top - half, 2 * half, height + (2 * half)}, 0, {});
      }
      if (cell >= board_.width && board_.cells[cell] != board_.cells[cell - board_.width]) {
        canvas_.fill({left - half, top - half, width + (2 * half), 2 * half}, 0, {});
      }
    }
  }

  void paint_pointer() {
    const PixelRect box{box_.left + between(0, box_.width), box_.top + between(0, box_.height),
                        pitch_ / 4, pitch_ / 2};
    canvas_.fill(inset(box, -1), 2, {255, 255, 255});
    canvas_.fill(box, 2, {});
  }

  Random random_;
  Board board_;
  std::vector<Rgb> palette_;
  Rgb background_;
  Rgb backing_;  ///< What shows through the gaps.
  Tiles tiles_ = Tiles::Flat;
  bool has_numbers_ = false;
  bool has_pointer_ = false;
  int quality_ = 0;  ///< Of the JPEG, or 0 for none.
  double scale_ = 1;
  double pitch_ = 0;
  double stretch_ = 1;
  double gap_ = 0;
  double sign_ = 0;  ///< A number's height.
  PixelRect box_;
  Canvas canvas_;
};

}  // namespace

Screenshot paint_screenshot(std::uint32_t seed, bool has_board) {
  return Painter(seed, has_board).paint();
}

}  // namespace gridbox::spill::screenshot
