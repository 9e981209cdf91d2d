#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "service/reports.hpp"
#include "service/spoilers.hpp"

namespace deduce::service {

/// A verb's answer.
struct Report : Envelope {
  Body body = {};
  std::optional<Position> position = {};  ///< that it is about, for a view to draw
};

using Write = std::function<void(std::string_view)>;

struct JsonStyle {
  std::string id = {};   ///< as JSON; it comes first
  bool details = false;  ///< gives notes, conditions and errors as data too
};

/// One line of JSON, in pieces. Bytes that are not UTF-8 become U+FFFD. A listing may throw
/// `Error`.
void write_json(Report& report, const JsonStyle& style, const Write& write);

std::string to_json(GameSummary summary);
std::string to_json(const Progress& progress);
std::string to_json(const Error& error, const JsonStyle& style = {});

/// The exception that is being handled.
Error current_error();

/// The one pass that keeps spoilers out of a report, by the types of its fields.
void hide_spoilers(Report& report, const SpoilerFilter& filter);
void hide_spoilers(RankedGuess& best_so_far, const SpoilerFilter& filter);

}  // namespace deduce::service
