// Whether the game may start threads. Each port implements it.
#pragma once

namespace sg {

// False in a browser, where threads need headers that a plain static host does not send.
bool has_threads();

}  // namespace sg
