#include "formats/classic_format.hpp"
#include "service/verbs/verbs.hpp"

namespace deduce::service {

/// Asks the verb that reads the format, and gives the lines that the command prints for it.
Body answer_classic(Call& call) {
  using enum formats::ClassicFormat;
  const std::string text = call.request.input.value_or("");
  const auto format =
      call.options.format ? *call.options.format : formats::classic_format(call.game(), text);
  Request request = format == blocks   ? Request(call.options.game.name, "filter")
                    : format == number ? Request("number", "answer")
                                       : Request("", "riddle");
  if (format == blocks) request.options = call.options;
  request.input = text;
  const Caller caller{.note = [&](const Message& remark) { call.note(remark); }};
  const Body body = Call(call.store, request, caller).answer().body;
  ClassicReport report{format, {}};
  if (const auto* filter = std::get_if<FilterReport>(&body)) {
    (*filter->secrets)([&](const CandidateRow& row) { report.lines.push_back(row.secret); });
  } else if (const auto* answer = std::get_if<AnswerReport>(&body)) {
    report.lines.push_back(answer->secret.empty() ? "NA" : answer->secret);
  } else {
    std::string& line = report.lines.emplace_back();
    write_riddle_line(std::get<RiddleReport>(body), false,
                      [&](std::string_view piece) { line += piece; });
  }
  return report;
}

}  // namespace deduce::service
