#pragma once

#include "request.hpp"

namespace deduce::web {

/// The report for a request's verb: the command's own JSON wherever the command has that verb.
Json run_verb(const Request& request);

/// Text in one of the three classic formats, and the lines that the command prints for it.
Json run_classic(const Request& request);

}  // namespace deduce::web
