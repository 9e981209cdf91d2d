#include "service/service.hpp"

#include "service/json_request.hpp"

namespace deduce::service {

std::string reply(Store& store, std::string_view request, const Caller& caller) {
  std::string text;
  stream_reply(
      store, request, caller, [&](std::string_view piece) { text += piece; }, [&] { text = {}; });
  return text;
}

void stream_reply(Store& store, std::string_view request, const Caller& caller, const Write& write,
                  const std::function<void()>& abandon) {
  JsonStyle style;
  bool begun = false;
  bool writing = false;
  try {
    const nlohmann::json fields = parse_request(request);
    if (fields.contains("id")) style.id = fields["id"].dump();
    style.details = fields.contains("options") && fields["options"].contains("details") &&
                    fields["options"]["details"] == true;
    Request asked = read_request(fields, caller.folder);
    if (asked.options.threads == 0) asked.options.threads = caller.threads;
    Call call(store, asked, caller);
    Report report = call.answer();
    write_json(report, style, [&](std::string_view piece) {
      begun = writing = true;
      write(piece);
      writing = false;
    });
  } catch (const std::exception&) {
    if (writing) throw;  // the front end's own failure
    if (begun) abandon();
    write(to_json(current_error(), style));
  }
}

}  // namespace deduce::service
