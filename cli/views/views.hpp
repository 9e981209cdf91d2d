#pragma once

#include <cstddef>
#include <cstdint>
#include <deduce/deduce.hpp>
#include <span>
#include <string>
#include <string_view>

#include "cli/system/writer.hpp"

// The pieces of output that several verbs share. None relies on colour alone.
namespace deduce::cli {

/// Such as "1 guess" or "12,972 guesses".
std::string counted(std::uint64_t count, std::string_view one, std::string_view many);

/// A turn on one line, without the line's end.
void show_turn(Writer& out, const Game& game, const Turn& turn);

/// The turns so far, numbered, and in a tile game what they tell about each letter.
void show_board(Writer& out, const Position& position);

/// How many secrets fit, and the likeliest, for each board. It also says if the guesses are used
/// up.
void show_candidates(Writer& out, const Position& position);

void show_suggestions(Writer& out, std::span<const Suggestion> suggestions);

enum class Spoilers { shown, hidden };

/// That nothing fits, why that may be, and the likeliest repairs, numbered from 1.
void show_diagnosis(Writer& out, const Position& position, Spoilers spoilers = Spoilers::shown);

/// Why a word is ruled out, or that it is not, for each board.
void show_exclusion(Writer& out, const Position& position, std::string_view word);

void show_histogram(Writer& out, std::span<const std::size_t> distribution);
void show_review(Writer& out, const Game& game, const Review& review);

}  // namespace deduce::cli
