#pragma once

#include "cli/verbs/verbs.hpp"
#include "cli/views/views.hpp"
#include "frontend/reports.hpp"

// From a verb's result to standard output, as JSON or through a view.
namespace deduce::cli {

void print_json(const frontend::Json& report);

/// Ends a verb that needs a candidate. In JSON, the repairs join the verb's `empty_report`.
Exit report_nothing_fits(const Options& options, const Position& position,
                         frontend::Json empty_report);

}  // namespace deduce::cli
