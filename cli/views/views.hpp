#pragma once

#include <cstdint>
#include <deduce/deduce.hpp>
#include <string>
#include <string_view>

#include "cli/system/writer.hpp"
#include "service/report.hpp"
#include "service/request.hpp"

// Reports, for people. No view relies on colour alone.
namespace deduce::cli {

using service::Json;
using service::Report;
using service::Request;

/// Through the view of the request's verb. If nothing fits, standard error gets the repairs.
void show_report(Writer& out, const Request& request, Report& report);
void print_json(Report& report);

// The views, which views.cpp lists.
void show_score(Writer& out, const Request& request, Report& report);
void show_filter(Writer& out, const Request& request, Report& report);
void show_answer(Writer& out, const Request& request, Report& report);
void show_hint(Writer& out, const Request& request, Report& report);
void show_rate(Writer& out, const Request& request, Report& report);
void show_nudge(Writer& out, const Request& request, Report& report);
void show_review(Writer& out, const Request& request, Report& report);
void show_solve(Writer& out, const Request& request, Report& report);
void show_simulate(Writer& out, const Request& request, Report& report);
void show_verify(Writer& out, const Request& request, Report& report);
void show_riddle(Writer& out, const Request& request, Report& report);
void show_anagram(Writer& out, const Request& request, Report& report);
void show_words(Writer& out, const Request& request, Report& report);

// What several views share.

/// Such as "1 guess" or "12,972 guesses".
std::string counted(std::uint64_t count, std::string_view one, std::string_view many);
std::string percent(double probability);

/// A report's text, or `(hidden)` where a spoiler was left out.
std::string text_of(const Json& field);
Turn turn_of(const Json& turn);

/// For one of the marks in a game's description.
Style tile_style(const Json& mark);

/// A turn on one line, without the line's end.
void show_turn(Writer& out, const Game& game, const Turn& turn);

/// The turns so far, numbered, and what they tell about each letter.
void show_board(Writer& out, const Position& position);

void show_suggestions(Writer& out, const Json& hint);

/// That nothing fits, why that may be, and the likeliest repairs, numbered from 1.
void show_diagnosis(Writer& out, const Report& report);

}  // namespace deduce::cli
