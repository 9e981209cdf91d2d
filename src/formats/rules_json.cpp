#include "formats/rules_json.hpp"

#include <fmt/ranges.h>

#include <deduce/error.hpp>

#include "games/rule_fields.hpp"
#include "words/say.hpp"

namespace deduce::formats {

Json rules_to_json(const GameOptions& options) {
  Json rules = Json::object();
  const GameOptions usual;
  const auto write = [&]<class Value>(const games::Rule& rule, const Value& value,
                                      const Value& unset) {
    if (value == unset) return;
    Json& written = rules[std::string(rule.name)];
    if constexpr (std::is_enum_v<Value>) {
      written = games::name_of(value);
    } else if constexpr (requires { value.has_value(); }) {
      written = *value;
    } else {
      written = value;
    }
  };
  games::for_each_rule(write, options, usual);
  return rules;
}

void apply_rules(const Json& rules, GameOptions& options) {
  const auto read = [&]<class Value>(const games::Rule& rule, Value& value) {
    const auto given = rules.find(std::string(rule.name));
    if (given == rules.end()) return;
    try {
      if constexpr (std::is_enum_v<Value>) {
        const auto names = games::names_of(value);
        const auto name = std::ranges::find(names, given->template get<std::string>());
        if (name == names.end()) {
          throw Error(say("the file has the {} {:.20}; write one of {}", rule.name, given->dump(),
                          fmt::format("{}", fmt::join(names, ", "))));
        }
        value = static_cast<Value>(name - names.begin());
      } else if constexpr (requires { value.has_value(); }) {
        const bool is_none = given->is_null() && rule.value.ends_with("none");
        value = is_none ? no_limit : given->template get<typename Value::value_type>();
      } else {
        given->get_to(value);
      }
    } catch (const Json::type_error&) {
      throw Error(say("the rule \"{}\" has the wrong kind of value; correct it", rule.name));
    }
  };
  games::for_each_rule(read, options);
}

}  // namespace deduce::formats
