#pragma once

#include <cstdint>
#include <deduce/error.hpp>
#include <deduce/position.hpp>
#include <functional>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace deduce::service {

using Json = nlohmann::ordered_json;
using Write = std::function<void(std::string_view)>;
using TakeWords = std::function<void(std::span<const std::string_view>)>;

/// An array of a report that may be too long to hold, and so is made as it is written.
struct Listing {
  std::string field;
  std::function<void(const Write&)> items;               ///< each as JSON text
  std::function<std::uint64_t(const TakeWords&)> lines;  ///< each as words; returns how many
  bool counted = false;  ///< the report ends in their `count`, and none is a negative outcome
};

enum class Outcome {
  done,
  negative,  ///< nothing fits, nothing was found, or a strategy is not valid
  cancelled,
};

/// A verb's answer. Its fields are in docs/requests.md; turns, boards and tiles count from 1.
struct Report {
  Json fields = Json::object();
  Outcome outcome = Outcome::done;
  std::optional<Position> position = {};  ///< that it is about, for a view to draw
  std::optional<Listing> listing = {};

  // Either may throw `Error` before its first piece, and settles the outcome.
  void write_json(const Write& write);
  void for_each_line(const TakeWords& take);
};

/// One line of JSON. Bytes that are not UTF-8 become U+FFFD.
std::string to_text(const Json& json);

/// The object `{"error": …}` for the exception that is being handled.
Json current_error_report();

template <class Items, class Describe>
Json array_of(const Items& items, const Describe& describe) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(describe(item));
  return array;
}

/// Null for empty text.
inline Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

/// An index of the library as a report counts it, or null.
inline Json from_one(std::optional<int> index) { return index ? Json(*index + 1) : Json(); }

inline Json average(std::int64_t total, std::size_t games) {
  return games == 0 ? Json() : Json(static_cast<double>(total) / static_cast<double>(games));
}

inline Json turn_json(const Turn& turn) {
  return {{"guess", turn.guess}, {"feedback", turn.feedback}};
}

}  // namespace deduce::service
