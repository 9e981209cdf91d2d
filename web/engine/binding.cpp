// The module's exports. Each returns JSON text, with only `error` in it if the input was refused.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <exception>
#include <new>

#include "verbs.hpp"

namespace deduce::web {
namespace {

Memory& memory() {
  static Memory memory;
  return memory;
}

std::string answer(const std::function<Json()>& work) {
  try {
    return frontend::to_text(work());
  } catch (const std::bad_alloc&) {
    return frontend::to_text({{"error", "This needs more memory than the browser allows."}});
  } catch (const std::exception& error) {
    return frontend::to_text({{"error", error.what()}});
  }
}

std::string load_list(const std::string& name, const std::string& bytes) {
  return answer([&] {
    memory().add_list(read_word_list(bytes, name));
    return Json::object();
  });
}

std::string run(const std::string& request, const emscripten::val& on_progress) {
  const auto progress = [&](const Json& report) {
    return on_progress(frontend::to_text(report)).as<bool>();
  };
  return answer([&] { return run_verb({Json::parse(request), &memory(), progress}); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(deduce) {
  emscripten::constant("fileBytes", limits::file_bytes);
  emscripten::function("loadList", &load_list);
  emscripten::function("run", &run);
}

}  // namespace deduce::web
