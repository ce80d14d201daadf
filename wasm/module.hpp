#pragma once

#include "host/service.hpp"

namespace gridbox::wasm {

/// Each module defines this for its service. `exports.cpp` does the rest.
host::Response respond(std::string_view request, host::OnProgress progress);

}  // namespace gridbox::wasm
