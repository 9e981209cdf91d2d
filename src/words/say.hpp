#pragma once

#include <fmt/format.h>

#include <array>
#include <deduce/message.hpp>
#include <span>

// The way to word a note, a condition or an error. Each is worded once, where it arises.

namespace deduce {

Wording fill_in(std::string_view pattern, fmt::format_args values,
                std::span<const Message* const> messages);

/// The pattern is marked up as for `Message`, and has fmt's fields. What fills them is never
/// searched for marks, but a `Message` keeps its pieces.
template <class... Values>
Message remark(std::string_view kind, fmt::format_string<Values...> pattern,
               const Values&... values) {
  [[maybe_unused]] const auto message = []<class Value>(const Value& value) -> const Message* {
    if constexpr (std::is_same_v<Value, Message>) return &value;
    return nullptr;
  };
  const fmt::string_view text = pattern;
  Wording wording = fill_in({text.data(), text.size()}, fmt::make_format_args(values...),
                            std::array<const Message*, sizeof...(Values)>{message(values)...});
  wording.kind = kind;
  return Message(std::move(wording));
}

/// The same without a kind, as for an error, whose kind is its code.
template <class... Values>
Message say(fmt::format_string<Values...> pattern, const Values&... values) {
  return remark<Values...>({}, pattern, values...);
}

/// Such as `--max-guesses`, for `max_guesses`.
inline Message flag_of(std::string_view option) {
  return Message(Wording{.pieces = {{Role::option, std::string(option)}}});
}

/// Text that gives way to `instead` where spoilers are hidden, unless all that it `names` may be
/// shown.
inline Message aside(std::string text, std::string instead = {},
                     std::vector<std::string> names = {}) {
  return Message(
      Wording{.pieces = {{Role::aside, std::move(text), std::move(names), std::move(instead)}}});
}

/// An example from a list, which may be a form of one of its secrets.
inline Message such_as(const std::string& example) { return aside(", such as " + example); }

/// Such as "line 3".
inline Message line_named(std::size_t line) {
  return Message(Wording{.pieces = {{Role::line, fmt::format("line {}", line)}}});
}

}  // namespace deduce
