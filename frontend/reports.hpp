#pragma once

#include <cstddef>
#include <cstdint>
#include <deduce/deduce.hpp>
#include <functional>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "frontend/candidates.hpp"

/// The JSON report of each verb, as docs/commands.md describes it. Turns, boards and tiles count
/// from 1. Where nothing fits, a report on a position also has `repairs` and `causes`.
namespace deduce::frontend {

using Json = nlohmann::ordered_json;

/// One line of JSON. Bytes that are not UTF-8 become U+FFFD.
std::string to_text(const Json& report);

Json score_report(std::string_view feedback);

/// `filter --count`: how many secrets fit, and not which.
Json count_report(const Position& position);

/// `filter`. The limit of the listing holds for each board.
Json filter_report(const Position& position, const Listing& listing = {});

/// The text of `filter_report` in small pieces, for listings too long to hold in memory.
void stream_filter_report(const Position& position, const Listing& listing,
                          const std::function<void(std::string_view)>& write);

/// `filter --why WORD`.
Json why_report(const Position& position, std::string_view word);

Json answer_report(const Position& position);
Json hint_report(const Position& position, std::span<const Suggestion> suggestions);
Json review_report(const Review& review);

/// How an `assist` or `play` session ended.
Json game_report(const Position& position);

Json solve_report(const Solution& solution);
Json simulate_report(const Simulation& simulation);
Json verify_report(const Verdict& verdict);
Json riddle_report(std::span<const Riddle> riddles);

/// The classic output: every solution between commas, and `not found` for a riddle that has none.
std::string riddle_line(std::span<const Riddle> riddles, bool not_found_once = false);

/// `count` may exceed the number of anagrams that are listed.
Json anagram_report(std::uint64_t count, std::span<const std::vector<std::string>> anagrams);

}  // namespace deduce::frontend
