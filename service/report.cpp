#include "service/report.hpp"

#include <array>
#include <new>

namespace deduce::service {
namespace {

constexpr std::array code_names{
    "bad_input",     "bad_request",     "unknown_game",  "unknown_verb",   "unknown_option",
    "bad_option",    "option_conflict", "wrong_length",  "wrong_symbol",   "bad_feedback",
    "missing_input", "missing_guess",   "illegal_guess", "bad_secret",     "game_over",
    "nothing_fits",  "bad_list",        "bad_strategy",  "bad_checkpoint", "too_large",
    "file_error",    "out_of_memory",   "cancelled",     "internal"};
static_assert(code_names.size() == static_cast<std::size_t>(ErrorCode::internal) + 1);

Json error_report(const Error& error) {
  const ErrorPlace& place = error.place();
  Json fields = {{"code", code_names[static_cast<std::size_t>(error.code())]},
                 {"message", error.what()}};
  if (!place.option.empty()) fields["option"] = place.option;
  if (place.turn > 0) fields["turn"] = place.turn;
  if (!place.word.empty()) fields["word"] = place.word;
  if (place.line > 0) fields["line"] = place.line;
  return {{"error", fields}};
}

}  // namespace

void Report::write_json(const Write& write) {
  std::string head = to_text(fields);
  if (!listing) return write(head);
  head.pop_back();  // reopens the object
  head += (fields.empty() ? "\"" : ",\"") + listing->field + "\":[";
  std::uint64_t count = 0;
  listing->items([&](std::string_view item) {
    write(count++ == 0 ? std::string_view(head) : ",");
    write(item);
  });
  if (count == 0) write(head);
  write(listing->counted ? "],\"count\":" + std::to_string(count) + "}" : "]}");
  if (listing->counted && count == 0) outcome = Outcome::negative;
}

void Report::for_each_line(const TakeWords& take) {
  if (listing->lines(take) == 0 && listing->counted) outcome = Outcome::negative;
}

std::string to_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json current_error_report() {
  try {
    throw;
  } catch (const Error& error) {
    return error_report(error);
  } catch (const std::bad_alloc&) {
    return error_report(
        {ErrorCode::out_of_memory,
         "Out of memory. Try a smaller game or list, or give solve a lower --memory."});
  } catch (const std::exception& error) {
    return error_report({ErrorCode::internal, error.what()});
  }
}

}  // namespace deduce::service
