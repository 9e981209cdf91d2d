#include "formats/classic_format.hpp"
#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

/// Asks the verb that reads the format, and gives the lines that the command prints for it.
Report answer_classic(Call& call) {
  constexpr std::array names{"blocks", "number", "riddle"};
  const std::string text = call.request.input.value_or("");
  const std::string format =
      !call.options.format.empty()
          ? call.options.format
          : names.at(static_cast<std::size_t>(formats::classic_format(call.game(), text)));
  Request request = format == "blocks"   ? Request(call.options.game.name, "filter")
                    : format == "number" ? Request("number", "answer")
                                         : Request("", "riddle");
  if (format == "blocks") request.options = call.options;
  request.input = text;
  const Caller caller{.note = [&](std::string_view remark) { call.note(std::string(remark)); }};
  Report report = Call(call.store, request, caller).answer();

  Json lines = Json::array();
  if (format == "blocks") {
    report.for_each_line(
        [&](std::span<const std::string_view> words) { lines.push_back(words.back()); });
  } else if (format == "number") {
    lines.push_back(report.fields["secret"].is_null() ? "NA" : report.fields["secret"]);
  } else {
    std::string line;
    write_riddle_line(report, false, [&](std::string_view piece) { line += piece; });
    lines.push_back(std::move(line));
  }
  return {.fields = {{"format", format}, {"lines", lines}, {"notes", Json::array()}}};
}

}  // namespace

Verb classic_verb() {
  return {.name = "classic",
          .options = options("format", candidate_options, play_options),
          .answer = answer_classic,
          .on_command_line = false};
}

}  // namespace deduce::service
