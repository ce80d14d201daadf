#pragma once

#include <string>

#include "common/phrase.hpp"

namespace gridbox {

/// Turns a phrase into English text. It throws if the catalogue has no such message.
[[nodiscard]] std::string english(const Phrase& text);

}  // namespace gridbox
