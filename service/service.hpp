#pragma once

#include <string>
#include <string_view>

#include "service/call.hpp"

// Requests and replies as JSON text, for `batch`, the web page and Python. A reply is the verb's
// report or an `error`, after the request's `id` if it has one.
namespace deduce::service {

std::string reply(Store& store, std::string_view request, const Caller& caller);

/// The same in pieces, so that a long listing takes no memory. If the work fails in mid-reply,
/// `abandon` is called before the error is written.
void stream_reply(Store& store, std::string_view request, const Caller& caller, const Write& write,
                  const std::function<void()>& abandon);

}  // namespace deduce::service
