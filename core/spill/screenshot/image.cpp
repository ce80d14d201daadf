#include "spill/screenshot/image.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace gridbox::spill::screenshot {

Result<> check_size(std::int64_t width, std::int64_t height) {
  if (width < 1 || height < 1) return fail(untranslated("the picture is empty"));
  if (width <= kMaxPixels / height) return {};
  return fail(untranslated("the picture is " + std::to_string(width) + "×" +
                           std::to_string(height) + ", which is over the limit of " +
                           std::to_string(kMaxPixels / 1'000'000) + " million pixels"));
}

Result<Image> Image::from_rgba(int width, int height, std::string_view bytes) {
  if (auto ok = check_size(width, height); !ok) return fail(ok.error());
  if (std::ssize(bytes) != 4 * width * height) {
    return fail(untranslated("the picture's pixels do not fill it"));
  }
  Image picture{.width = width, .height = height, .pixels = std::vector<Rgb>(width * height)};
  for (Rgb& pixel : picture.pixels) {
    const int opacity = static_cast<std::uint8_t>(bytes[3]);
    const auto on_white = [opacity](char byte) {
      const auto part = static_cast<std::uint8_t>(byte);
      return opacity == 255 ? part
                            : static_cast<std::uint8_t>(255 - ((255 - part) * opacity / 255));
    };
    pixel = {.red = on_white(bytes[0]), .green = on_white(bytes[1]), .blue = on_white(bytes[2])};
    bytes.remove_prefix(4);
  }
  return picture;
}

Image Image::shrunk(int factor) const {
  Image small{.width = width / factor, .height = height / factor};
  small.pixels.reserve(small.width * small.height);
  const auto mean = [factor](int sum) {
    return static_cast<std::uint8_t>(sum / (factor * factor));
  };
  std::vector<std::array<int, 3>> sums(small.width);
  for (int y = 0; y < small.height * factor; ++y) {
    const Rgb* pixel = &pixels[y * width];
    for (auto& [red, green, blue] : sums) {
      for (const Rgb* const last = pixel + factor; pixel < last; ++pixel) {
        red += pixel->red;
        green += pixel->green;
        blue += pixel->blue;
      }
    }
    if (y % factor < factor - 1) continue;
    for (const auto& [red, green, blue] : sums) {
      small.pixels.push_back({.red = mean(red), .green = mean(green), .blue = mean(blue)});
    }
    std::ranges::fill(sums, std::array<int, 3>{});
  }
  return small;
}

Image Image::doubled() const {
  Image large{.width = 2 * width, .height = 2 * height};
  large.pixels.reserve(4 * pixels.size());
  for (int y = 0; y < large.height; ++y) {
    for (int x = 0; x < large.width; ++x) {
      large.pixels.push_back(sample({.x = (x + 0.5) / 2, .y = (y + 0.5) / 2}).rounded());
    }
  }
  return large;
}

ColorVector Image::sample(Point point) const {
  const double x = std::clamp(point.x - 0.5, 0.0, width - 1.0);
  const double y = std::clamp(point.y - 0.5, 0.0, height - 1.0);
  const int left = static_cast<int>(x);
  const int top = static_cast<int>(y);
  const auto along_row = [&](int row) {
    return mix(ColorVector::of(at(left, row)),
               ColorVector::of(at(std::min(left + 1, width - 1), row)), x - left);
  };
  return mix(along_row(top), along_row(std::min(top + 1, height - 1)), y - top);
}

ImagePyramid::ImagePyramid(const Image& picture) : picture_(&picture) {
  constexpr int kLeastSideToHalve = 48;
  while (std::min(level(levels() - 1).width, level(levels() - 1).height) >= kLeastSideToHalve) {
    smaller_.push_back(level(levels() - 1).shrunk(2));
  }
}

std::optional<ColorVector> ImagePyramid::sample(Point center, double width) const {
  if (!picture_->contains(center)) return std::nullopt;
  int index = 0;
  double scale = 1;
  for (; index + 1 < levels() && width * scale >= 2; ++index) scale /= 2;
  return level(index).sample(center * scale);
}

}  // namespace gridbox::spill::screenshot
