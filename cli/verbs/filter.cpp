#include <fmt/format.h>

#include "cli/verbs/inputs.hpp"
#include "cli/verbs/outputs.hpp"
#include "cli/verbs/verbs.hpp"

namespace deduce::cli {
namespace {

void print_filter_json(const Options& options, const Position& position,
                       const frontend::Listing& listing) {
  if (options.why) {
    print_json(frontend::why_report(position, *options.why));
  } else if (options.count) {
    frontend::Json report = frontend::count_report(position);
    if (report.contains("repairs")) {
      for (frontend::Json& repair : report["repairs"]) repair.erase("likeliest");  // a spoiler
    }
    print_json(report);
  } else {
    Writer& out = standard_output();
    frontend::stream_filter_report(position, listing, [&](auto piece) { out.print(piece); });
    out.line();
  }
}

void print_filter_text(const Options& options, const Position& position,
                       const frontend::Listing& listing) {
  Writer& out = standard_output();
  if (options.why) {
    show_exclusion(out, position, *options.why);
    return;
  }
  for (int board = 0; board < position.game().boards(); ++board) {
    if (!frontend::in_play(position, board)) continue;
    const std::string label = position.game().boards() > 1 ? fmt::format("{} ", board + 1) : "";
    if (options.count) {
      out.line(label + std::to_string(position.remaining(board)));
    } else {
      frontend::for_each_candidate(position, board, listing,
                                   [&](const Candidate& each) { out.line(label + each.secret); });
    }
  }
}

}  // namespace

Exit run_filter(const Options& options) {
  const Position position = load_position(options);
  frontend::Listing listing{.alphabetical = options.alphabetical};
  if (options.limit) listing.limit = *options.limit;
  (options.json ? print_filter_json : print_filter_text)(options, position, listing);

  if (!frontend::nothing_fits(position)) return Exit::done;
  if (!options.json) {
    show_diagnosis(standard_error(), position, options.count ? Spoilers::hidden : Spoilers::shown);
  }
  return Exit::negative;
}

}  // namespace deduce::cli
