#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "words/sheet.hpp"

// Tells a list's titles and header from its entries.
namespace deduce::words {

using Rows = std::span<const Row>;

// What a column may be headed, in lower case and between spaces.
inline constexpr std::string_view word_headings =
    " word answer guess guesses secret solution code equation entry term lemma wordlist word_list"
    " wort wörter mot palabra parola palavra woord слово слова ";
inline constexpr std::string_view weight_headings =
    " weight frequency freq count probability prob prior likelihood score occurrence ";
inline constexpr std::string_view other_headings = " id # no nr index row length date day note ";
/// These may head the codes themselves, but never their weights.
inline constexpr std::string_view serial_headings = " number position year puzzle game ";

/// Also true of a plural, and with a colon or a full stop after it.
bool is_heading(std::string_view cell, std::string_view headings);
std::optional<std::size_t> column_headed(const Row& row, std::string_view headings);

/// A list is judged by so many rows and columns, so that a long one takes no longer.
inline constexpr std::size_t sample_rows = 200;
Rows sample(Rows rows);

bool has_weight(const Row& row);
bool is_capitalised(std::string_view text);

// `below` must not be empty.
bool is_header(const Row& row, Rows below);
bool is_title(const Row& row, Rows below);

}  // namespace deduce::words
