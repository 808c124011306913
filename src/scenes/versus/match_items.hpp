// Menu rows that several set-up screens share.
#pragma once

#include "scenes/widgets/menu.hpp"
#include "session/duel/rule_choice.hpp"

namespace sg {

// `format` and `choices` must outlive the row.
MenuItem format_item(const Context& context, std::string label_id, Format& format,
                     std::span<const Format> choices);
// Left and right step through the sets; Confirm opens their wheel.
MenuItem rules_item(const Context& context, RuleChoice& rule_choice);
// Confirm opens the keypad.
MenuItem memo_item(const Context& context, const Memos& memos, std::string label_id, Memo memo);

}  // namespace sg
