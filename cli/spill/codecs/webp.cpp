#include <webp/demux.h>

#include <cstring>
#include <memory>

#include "cli/spill/codecs/codecs.hpp"

namespace gridbox::cli {

Result<DecodedPicture> decode_webp(std::string_view bytes, PictureSizeCheck check_size) {
  const WebPData data{.bytes = reinterpret_cast<const std::uint8_t*>(bytes.data()),
                      .size = bytes.size()};
  WebPDemuxState state = WEBP_DEMUX_PARSE_ERROR;
  const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> chunks(
      WebPDemuxPartial(&data, &state), WebPDemuxDelete);
  if (state == WEBP_DEMUX_PARSE_ERROR) return damaged_picture("its WebP header is not valid");
  if (!chunks || state != WEBP_DEMUX_DONE) return damaged_picture(kFileEndsEarly);

  Result<DecodedPicture> picture =
      DecodedPicture::blank(WebPDemuxGetI(chunks.get(), WEBP_FF_CANVAS_WIDTH),
                            WebPDemuxGetI(chunks.get(), WEBP_FF_CANVAS_HEIGHT), check_size);
  if (!picture) return picture;

  // The decoder for animations also reads a still picture, as a single frame.
  const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(
      WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
  std::uint8_t* frame = nullptr;
  int timestamp = 0;
  if (!decoder || WebPAnimDecoderGetNext(decoder.get(), &frame, &timestamp) == 0) {
    return damaged_picture("its WebP data is not valid");
  }
  std::memcpy(picture->rgba.data(), frame, picture->rgba.size());

  if (WebPChunkIterator exif{}; WebPDemuxGetChunk(chunks.get(), "EXIF", 1, &exif) != 0) {
    picture->orientation = read_orientation({exif.chunk.bytes, exif.chunk.size});
    WebPDemuxReleaseChunkIterator(&exif);
  }
  return picture;
}

}  // namespace gridbox::cli
