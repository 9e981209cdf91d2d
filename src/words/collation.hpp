#pragma once

#include <string>
#include <string_view>

#include "words/language.hpp"

namespace deduce::words {

/// A text whose bytes sort as the language's dictionaries sort the word, which is in lower case. An
/// accent only breaks a tie, unless it makes a letter of its own, as in Spanish ñ or Swedish å.
std::string sort_key(std::string_view word, const Language& language);

}  // namespace deduce::words
