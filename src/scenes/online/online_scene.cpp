#include "scenes/online/online_scene.hpp"

#include "scenes/online/addressing.hpp"
#include "scenes/versus/entrants.hpp"
#include "scenes/versus/match_items.hpp"

namespace sg {

OnlineScene::OnlineScene(const Context& ctx, LiveOnline& online, Memos& memos, RuleChoice& rule_choice)
    : MenuScreen(ctx, {theme::margin, 120, 640, 56}),
      online_(online),
      memos_(memos),
      rule_choice_(rule_choice),
      nearby_(online.watch_network()) {
    online_.leave();
    menu.set_items(items());
    menu.fit_into(520);
}

void OnlineScene::handle(const Input& input) {
    input.pasted ? context.navigator.go(route::OnlineRoom{input.text}) : MenuScreen::handle(input);
}

MenuItem OnlineScene::address_item() const {
    const auto value = [this] {
        const std::string& address = memos_[Memo::Address];
        return address.empty() ? context.text("online.no_address") : address;
    };
    return {.label_id = "online.address",
            .activate = [this] { ask_for_address(context, memos_, AddressUse::Save); },
            .value = value};
}

std::vector<MenuItem> OnlineScene::items() {
    const auto own_name = [this] { return remembered_name(context.text, memos_, Memo::OnlineName); };
    const auto join = [this] {
        if (nearby_->empty())
            ask_for_address(context, memos_, AddressUse::Join);
        else
            context.navigator.open(route::Nearby{});
    };
    const auto paste = [this] { context.use_clipboard(Action::Paste); };
    const auto open_room = [=, this] {
        if (memos_[Memo::Address].empty()) {
            ask_for_address(context, memos_, AddressUse::Save);
            return;
        }
        online_.open_room(memos_[Memo::Address], own_name(), rule_choice_.current(), format_);
        context.navigator.go(route::OnlineRoom{});
    };
    const auto host = [=, this] {
        online_.host_here(own_name(), rule_choice_.current(), format_);
        context.navigator.go(route::OnlineRoom{});
    };
    const auto rejoin = [this] {
        online_.rejoin();
        context.navigator.go(route::OnlineRoom{});
    };
    std::vector<MenuItem> items{{"online.join", "people", join},
                                {"online.open", "globe", open_room},
                                {"online.host", "home", host},
                                {"online.paste", "copy", paste},
                                address_item(),
                                memo_item(context, memos_, "online.name", Memo::OnlineName),
                                format_item(context, "setup.format", format_, online_formats),
                                rules_item(context, rule_choice_)};
    if (context.page != nullptr)
        std::erase_if(items, [](const MenuItem& item) { return item.label_id == "online.host"; });
    if (online_.room_to_rejoin()) items.insert(items.begin(), {"online.rejoin", "rematch", rejoin});
    return items;
}

void OnlineScene::draw_nearby(Canvas& canvas, Vec2 centre) const {
    if (context.page != nullptr) {
        draw_paragraph(canvas, context.text("browser.public_only"),
                       Rect::around(centre - Vec2{0, 16}, 460, 96), caption(theme::muted, Align::Centre));
        return;
    }
    const bool found = !nearby_->empty();
    if (found) canvas.panel(Rect::around(centre, 440, 44), lit_panel(theme::gold));
    draw_with_icon(
        canvas, "signal",
        context.text(found ? "nearby.count" : "nearby.none", {{"number", static_cast<int>(nearby_->size())}}),
        centre, caption(found ? theme::gold : theme::muted, Align::Centre));
}

void OnlineScene::draw(Canvas& canvas) const {
    constexpr Rect card{728, 40, 504, 600};
    const Catalogue& text = context.text;
    const Tally& tally = online_.tally();
    draw_heading(canvas, text("people.name.online"));
    menu.draw(canvas);
    canvas.panel(card, {});
    canvas.sprite("people/online", Rect::around({card.centre().x, card.y + 128}, 236), {});
    const std::string_view row = menu.focused().label_id;
    const bool explained = row.starts_with("online.");
    std::string about = explained ? std::string(row) + "_about" : "online.terms_about";
    if (context.page != nullptr && row == "online.join") about = "browser.join_about";
    draw_paragraph(canvas, text(about), {card.x + 28, card.y + 244, card.w - 56, 210},
                   plain(theme::ink, Align::Centre));
    draw_nearby(canvas, {card.centre().x, card.bottom() - 80});
    if (tally.rounds() > 0)
        canvas.text(
            text("online.tally", {{"wins", tally.wins}, {"losses", tally.losses}, {"draws", tally.draws}}),
            {card.centre().x, card.bottom() - 30}, caption(theme::muted, Align::Centre));
}

}  // namespace sg
