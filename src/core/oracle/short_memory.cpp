#include "core/oracle/short_memory.hpp"

namespace sg {

void ShortMemory::observe(Exchange throws) {
    known_.push_back(throws);
    if (std::ssize(known_) <= limit_) {
        inner_->observe(throws);
        return;
    }
    // To forget rounds, we must rebuild the opponent and replay the rest. That is slow, so drop half of them
    // at once.
    known_.erase(known_.begin(), known_.end() - limit_ / 2);
    inner_ = make_();
    for (const Exchange kept : known_) inner_->observe(kept);
}

}  // namespace sg
