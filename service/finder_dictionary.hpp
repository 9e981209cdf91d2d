#pragma once

#include "service/call.hpp"

namespace deduce::service {

/// The `dictionary` of a riddle or an anagram, with a note if many of its entries are no words.
std::optional<WordList> finder_dictionary(Call& call);

}  // namespace deduce::service
