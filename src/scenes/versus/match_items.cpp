#include "scenes/versus/match_items.hpp"

#include "scenes/hands/rule_art.hpp"
#include "scenes/versus/entrants.hpp"
#include "scenes/widgets/cycle.hpp"

namespace sg {

MenuItem format_item(const Context& context, std::string label_id, Format& format,
                     std::span<const Format> choices) {
    return {.label_id = std::move(label_id),
            .value = [&] { return context.text.in("format", id_of(format)); },
            .adjust = [&format, choices](int by) { format = cycled(choices, format, by); }};
}

MenuItem rules_item(const Context& context) {
    Session& session = context.session;
    return {
        .label_id = "rules.heading",
        .activate = [&] { context.navigator.open({Place::Rules}); },
        .value = [&] { return RuleArt(context.text, *session.rules()).name(); },
        .adjust = [&](int by) { session.choose_rules(cycled(session.rule_sets(), session.rules(), by)); }};
}

MenuItem memo_item(const Context& context, std::string label_id, Memo memo) {
    return {
        .label_id = std::move(label_id),
        .activate = [&context, memo] { context.navigator.open({Place::MemoEntry, static_cast<int>(memo)}); },
        .value = [&context, memo] { return remembered_name(context, memo); }};
}

}  // namespace sg
