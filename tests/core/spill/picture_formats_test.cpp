// The command line's picture decoder. Each file in `tests/fixtures/picture-formats/small` holds the
// same picture, stored in another way. Those files are also the fuzzer's seeds.

#include <gmock/gmock.h>

#include <filesystem>

#include "cli/spill/image_decoder.hpp"
#include "support.hpp"

namespace gridbox::cli {
namespace {

using spill::screenshot::Image;
using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

std::string small_file(const std::string& name) {
  return testing::fixture("picture-formats/small/" + name);
}

std::vector<std::string> small_file_names() {
  std::vector<std::string> names;
  for (const auto& entry :
       std::filesystem::directory_iterator(GRIDBOX_FIXTURES "/picture-formats/small")) {
    names.push_back(entry.path().filename());
  }
  EXPECT_GE(names.size(), 30);
  return names;
}

/// Returns the initial of the nearest colour at the middle of each 8×8 square, row by row.
std::string squares_of(const Image& picture) {
  const std::vector<std::pair<char, spill::Rgb>> colors{{'.', {255, 255, 255}},
                                                        {'r', {220, 40, 40}},
                                                        {'g', {40, 170, 70}},
                                                        {'b', {40, 90, 220}},
                                                        {'y', {240, 210, 50}}};
  std::string squares;
  for (int y = 4; y < picture.height; y += 8) {
    for (int x = 4; x < picture.width; x += 8) {
      const spill::Rgb pixel = picture.at(x, y);
      const auto found = std::ranges::find_if(colors, [pixel](const auto& named) {
        const auto [red, green, blue] = named.second;
        return std::abs(pixel.red - red) + std::abs(pixel.green - green) +
                   std::abs(pixel.blue - blue) <
               40;
      });
      squares += found == colors.end() ? '?' : found->first;
    }
    squares += '/';
  }
  return squares;
}

TEST(PictureFormats, EveryWayToStoreAPictureGivesItUpright) {
  for (const std::string& name : small_file_names()) {
    EXPECT_EQ(squares_of(must(decode_picture(small_file(name)))),
              "......./.rgbry./.byggr./.grybb./.ygrbg./......./")
        << name;
  }
}

TEST(PictureFormats, TheLosslessOnesAgreeOnEveryPixel) {
  const Image plain = must(decode_picture(small_file("plain.png")));
  for (const std::string& name : small_file_names()) {
    if (name.ends_with(".jpg") || name == "lossy.webp") continue;
    EXPECT_TRUE(must(decode_picture(small_file(name))).pixels == plain.pixels) << name;
  }
}

TEST(PictureFormats, GreyGoesToAllThreeChannels) {
  for (const std::string name : {"grey.png", "grey.jpg"}) {
    const Image picture = must(decode_picture(testing::fixture("picture-formats/" + name)));
    const auto [red, green, blue] = picture.at(12, 12);
    EXPECT_THAT((std::vector<int>{red, green, blue}),
                ::testing::Each(::testing::AllOf(::testing::Ge(92), ::testing::Le(96))))
        << name;
  }
}

TEST(PictureFormats, AFileCutAnywhereIsRefusedUnlessNoPixelIsLost) {
  for (const std::string& name : small_file_names()) {
    const std::string bytes = small_file(name);
    const Image whole = must(decode_picture(bytes));
    for (std::size_t size = 12; size < bytes.size(); size += size + 16 < bytes.size() ? 5 : 1) {
      const Result<Image> cut = decode_picture(bytes.substr(0, size));
      ASSERT_TRUE(cut ? cut->pixels == whole.pixels
                      : english(cut.error().message) ==
                            "the picture is damaged (the file ends too early)")
          << name << " cut to " << size
          << " bytes: " << (cut ? "read" : english(cut.error().message));
    }
  }
}

TEST(PictureFormats, AJpegThatEndsBetweenItsScansIsRefused) {
  for (const std::string name : {"progressive.jpg", "one-scan-a-channel.jpg"}) {
    const std::string bytes = small_file(name);
    EXPECT_THAT(refusal(decode_picture(bytes.substr(0, bytes.rfind("\xff\xda")))),
                HasSubstr("the file ends too early"))
        << name;
  }
}

TEST(PictureFormats, AJpegNeedsNoEndMarkerAndMayHaveBytesAfterIt) {
  for (const std::string name : {"plain.jpg", "progressive.jpg"}) {
    const std::string bytes = small_file(name);
    const Image whole = must(decode_picture(bytes));
    EXPECT_TRUE(must(decode_picture(bytes.substr(0, bytes.size() - 2))).pixels == whole.pixels);
    EXPECT_TRUE(must(decode_picture(bytes + "a motion photo's video")).pixels == whole.pixels);
  }
}

TEST(PictureFormats, AJpegThatLostPixelsFromItsMiddleIsRefused) {
  for (const std::string name : {"plain.jpg", "restarts.jpg"}) {
    std::string bytes = small_file(name);
    bytes.erase(bytes.size() - 60, 50);
    EXPECT_THAT(refusal(decode_picture(bytes)), HasSubstr("damaged (Corrupt JPEG data")) << name;
  }
}

TEST(PictureFormats, AJpegWithEndlessScansIsRefused) {
  std::string bytes = small_file("progressive.jpg");
  const std::size_t first = bytes.find("\xff\xda");
  const std::string scan = bytes.substr(first, bytes.find("\xff\xc4", first) - first);
  for (int copies = 0; copies < 200; ++copies) bytes.insert(first, scan);
  EXPECT_THAT(refusal(decode_picture(bytes)), HasSubstr("too many scans"));
}

TEST(PictureFormats, TheSizeIsCheckedBeforeThePixelsAreRead) {
  const auto refuse = [](std::int64_t width, std::int64_t height) -> Result<> {
    return fail(untranslated(std::to_string(width) + " by " + std::to_string(height)));
  };
  for (const std::string name : {"plain.png", "plain.jpg", "lossless.webp", "plain.gif"}) {
    std::string bytes = small_file(name);
    bytes.replace(bytes.size() - 60, 40, 40, '\xff');
    EXPECT_FALSE(decode_picture(bytes)) << name;
    EXPECT_THAT(refusal(decode_picture(bytes, refuse)), HasSubstr("56 by 48")) << name;
  }
}

}  // namespace
}  // namespace gridbox::cli
