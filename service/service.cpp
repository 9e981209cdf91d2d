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
  Json head = Json::object();
  bool begun = false;
  bool writing = false;
  try {
    const nlohmann::json fields = parse_request(request);
    if (fields.contains("id")) head["id"] = fields["id"];
    Request asked = read_request(fields);
    if (asked.options.threads == 0) asked.options.threads = caller.threads;
    Call call(store, asked, caller);
    Report report = call.answer();
    Json whole = head;
    for (auto& [name, value] : report.fields.get_ref<Json::object_t&>()) {
      whole[name] = std::move(value);
    }
    report.fields = std::move(whole);
    report.write_json([&](std::string_view piece) {
      begun = writing = true;
      write(piece);
      writing = false;
    });
  } catch (const std::exception&) {
    if (writing) throw;  // the front end's own failure
    if (begun) abandon();
    head.update(current_error_report());
    write(to_text(head));
  }
}

Json progress_report(const Progress& progress) {
  Json report = {{"done", progress.done}, {"nodes", progress.nodes}};
  if (const auto& best = progress.best) {
    report["best"] = {
        {"guess", text_or_null(best->guess)}, {"total", best->total}, {"cost", best->cost}};
  }
  return report;
}

}  // namespace deduce::service
