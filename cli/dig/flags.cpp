#include "cli/dig/flags.hpp"

#include <algorithm>

#include "cli/command.hpp"
#include "cli/english/english.hpp"
#include "common/text.hpp"
#include "dig/modes/normal.hpp"

namespace gridbox::cli {
namespace {

const dig::Parameter& parameter_named(const std::string& name,
                                      std::span<const dig::HideMethod* const> methods) {
  for (const dig::HideMethod* method : methods) {
    const auto found = std::ranges::find(method->parameters, name, &dig::Parameter::name);
    if (found != method->parameters.end()) return *found;
  }
  throw CLI::ValidationError("--param: the method has no parameter " + quote(name) +
                             "; `gridbox dig methods` lists them");
}

}  // namespace

void StackFlags::add_to(CLI::App& command) {
  add_integer_option(command, "--level", level_, 1, dig::kTopLevel,
                     "The level of Normal that the other flags' defaults come from (default: 1)");
  add_integer_option(command, "--width", width_, 1, dig::kMaxSide, "Tiles across");
  add_integer_option(command, "--height", height_, 1, dig::kMaxSide, "Tiles from front to back");
  add_integer_option(command, "--depth", depth_, 1, dig::kMaxSide, "Layers");
  add_integer_option<dig::Pebble>(command, "--total", total_, 0, dig::kMaxPebble, "Pebble to hide");
  add_integer_option<std::uint64_t>(command, "--seed", seed_, 0, UINT64_MAX,
                                    "The seed (default: 1)");
  command.add_option("--param", params_, "Sets one of the method's parameters")
      ->type_name("NAME=NUMBER")
      ->allow_extra_args(false);
}

dig::RoundTerms StackFlags::terms() const {
  dig::RoundTerms terms = dig::Normal{.level = level_}.rules().terms;
  terms.size = {.width = width_.value_or(terms.size.width),
                .height = height_.value_or(terms.size.height),
                .depth = depth_.value_or(terms.size.depth)};
  terms.total = total_.value_or(terms.total);
  return terms;
}

dig::Params StackFlags::params_for(std::span<const dig::HideMethod* const> methods) const {
  dig::Params params;
  for (const std::string& pair : params_) {
    const std::size_t equals = pair.find('=');
    if (equals == std::string::npos) {
      throw CLI::ValidationError("--param must be like topLTPer=0.25, not " + quote(pair));
    }
    const std::string name = pair.substr(0, equals);
    const std::string value = pair.substr(equals + 1);
    const dig::Parameter& parameter = parameter_named(name, methods);
    params.values[name] = parse_number("--param " + name, value, parameter.least, parameter.most);
  }
  return params;
}

const dig::HideMethod* method_named(const std::string& name) {
  const Result<const dig::HideMethod*> method = dig::find_method(lower_case(name));
  if (!method) throw CLI::ValidationError(english(method.error().message));
  return *method;
}

}  // namespace gridbox::cli
