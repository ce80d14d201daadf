#include "dig/hide/method.hpp"

#include <algorithm>
#include <utility>

#include "common/text.hpp"
#include "dig/hide/registry.hpp"

namespace gridbox::dig {

double Params::operator[](const Parameter& parameter) const {
  const auto found = values.find(parameter.name);
  if (found == values.end()) return parameter.usual;
  return std::clamp(found->second, parameter.least, parameter.most);
}

PebbleMap HideMethod::operator()(StackSize size, Pebble total, std::uint64_t seed,
                                 const Params& params) const {
  HideKit kit(size, total, seed);
  hide(kit, params);
  return std::move(kit).finish();
}

std::span<const HideMethod> hide_methods() {
  static const std::vector<HideMethod> all = methods::all();
  return all;
}

Result<const HideMethod*> find_method(std::string_view name) {
  std::string known;
  for (const HideMethod& method : hide_methods()) {
    if (method.name == name) return &method;
    known += (known.empty() ? "" : ", ") + std::string(method.name);
  }
  return fail(
      untranslated("there is no hide method " + quote(name) + "; the built-in ones are " + known));
}

}  // namespace gridbox::dig
