#include "cli/process.hpp"

#include "ports/web/page.hpp"

namespace sg {

// A page has no signals, pipes or code pages.
void prepare_process() {}
void survive_closed_output() {}

void show_fatal_error(const std::string& message) {
    page_host().call<void>("fail", message);
}

}  // namespace sg
