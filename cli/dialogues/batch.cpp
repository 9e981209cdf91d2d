#include <algorithm>

#include "cli/dialogues/dialogues.hpp"
#include "service/service.hpp"

namespace deduce::cli {
namespace {

/// False at the end of input. Of an overlong line it keeps enough for the service to refuse it.
bool read_request_line(std::streambuf& input, std::string& line) {
  line.clear();
  for (int byte = input.sbumpc(); byte != '\n'; byte = input.sbumpc()) {
    if (byte == std::streambuf::traits_type::eof()) return !line.empty();
    if (line.size() <= limits::file_bytes) {
      line += static_cast<char>(byte);
    } else if (byte == 0) {
      throw Error("Standard input is not text. Give a JSON request a line, in UTF-8.");
    }
  }
  return true;
}

}  // namespace

void run_batch(Call& call) {
  call.expect_arguments(0, std::ranges::count(call.request.arguments, "-"));
  std::streambuf& input = *call.input("Type a JSON request a line, then Ctrl-D.").rdbuf();
  Writer& out = standard_output();
  const Caller caller{.threads = call.options.threads,
                      .folder = Folder{call.options.files, call.request.has("files")}};
  for (std::string line; read_request_line(input, line);) {
    if (line.find_first_not_of(" \t\r\xEF\xBB\xBF") == std::string::npos) continue;
    stream_reply(
        call.store, line, caller, [&](std::string_view piece) { out.print(piece); },
        [&] { out.line(); });
    out.line();
    out.flush();
  }
}

}  // namespace deduce::cli
