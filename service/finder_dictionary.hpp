#pragma once

#include "service/call.hpp"

namespace deduce::service {

/// The `dictionary` of the word finder's verbs, with a note if many of its entries are no words.
std::optional<WordList> finder_dictionary(Call& call);

}  // namespace deduce::service
