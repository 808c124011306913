#include "scenes/online/room_scene.hpp"

#include "scenes/online/countdown.hpp"
#include "scenes/versus/entrants.hpp"

namespace sg {
namespace {

constexpr Rect room_card{160, 104, 960, 540};
constexpr Rect room_check_box{648, 338, 440, 112};

}  // namespace

RoomScene::RoomScene(const Context& ctx, LiveOnline& online, Memos& memos, const route::OnlineRoom& to)
    : Screen(ctx), online_(online), memos_(memos) {
    if (to.invitation)
        online_.accept_invitation(*to.invitation, remembered_name(context.text, memos_, Memo::OnlineName));
    show(online_.view());
}

std::vector<Hint> RoomScene::hints() const {
    return menu_ ? Screen::hints() : std::vector<Hint>{{Action::Back, "hint.back"}};
}

TouchNeeds RoomScene::touch_needs() const {
    return {.close_up = room_card};
}

void RoomScene::handle(const Input& input) {
    const int addresses = static_cast<int>(view_.own_addresses.size());
    int turn = input.along(Action::Left, Action::Right);
    if (input.action == Action::Click && address_box().contains(input.pointer))
        turn = input.pointer.x < address_box().centre().x ? -1 : 1;
    if (input.action == Action::Back ||
        (input.action == Action::Confirm && !menu_ && view_.stage == OnlineStage::Closed))
        context.go_back_to(route::Online{});
    else if (turn != 0 && addresses > 1)
        context.focus_on(address_shown_, (address_shown_ + turn + addresses) % addresses);
    else if (menu_)
        menu_->handle(input);
}

void RoomScene::update() {
    const OnlineView& now = online_.view();
    // A player who rejoins a match that has ended still gets to see its result.
    const bool matched = now.stage == OnlineStage::Playing || now.stage == OnlineStage::Over ||
                         (now.stage == OnlineStage::Closed && now.bout.winner());
    // An address is remembered only once it has worked, so that typing mistakes do not fill the list.
    if (matched || now.stage == OnlineStage::Waiting) memos_.remember_server(now.address);
    if (matched) {
        context.audio.play(Sound::Confirm);
        context.navigator.go(route::OnlineBout{});
    } else if (now.stage == OnlineStage::Checking) {
        context.navigator.go(route::OnlineCheck{});
    } else {
        show(now);
    }
}

void RoomScene::animate() {
    seconds_ += step_seconds;
    if (menu_) menu_->step();
}

void RoomScene::show(const OnlineView& view) {
    if (std::exchange(view_, view).stage == view.stage) return;
    menu_.reset();
    if (view.stage == OnlineStage::Closed) guard_choice();  // so that the reason is not dismissed unread
    const auto forget = [this] {
        online_.forget_key();
        context.navigator.go(route::Online{});
    };
    if (view.stage == OnlineStage::Waiting)
        menu_.emplace(
            context, Rect{430, 468, 420, 54},
            std::vector<MenuItem>{{"online.copy", "copy", [this] { context.use_clipboard(Action::Copy); }}});
    if (view.can_forget_key)
        menu_.emplace(context, Rect{430, 500, 420, 54},
                      std::vector<MenuItem>{go_item(context, "hint.back", "left", route::Online{}),
                                            {"online.forget_key", "erase", forget}});
}

std::string RoomScene::text_to_copy() const {
    if (view_.stage != OnlineStage::Waiting) return "";
    // The desktop game finds the invitation inside a link too.
    const std::string& invitation = view_.invitations.at(address_shown_);
    return context.page != nullptr ? context.page->link("join=" + invitation) : invitation;
}

void RoomScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    const float middle = room_card.centre().x;
    const bool closed = view_.stage == OnlineStage::Closed;
    draw_heading(canvas, text("people.name.online"));
    canvas.panel(room_card, {.border = closed ? theme::draw : theme::edge, .radius = 24});
    if (menu_) menu_->draw(canvas);
    if (closed) {
        draw_closed(canvas);
        return;
    }
    if (view_.stage == OnlineStage::Waiting) {
        draw_code(canvas);
        draw_address_and_check(canvas);
    } else {
        canvas.sprite("people/online", Rect::around({middle, room_card.y + 200}, 300), {});
        draw_fitted(canvas, view_.address, {middle, room_card.y + 390}, room_card.w - 64,
                    plain(theme::muted, Align::Centre));
    }
    if (view_.countdown) {
        draw_countdown(canvas, text, view_, room_card.bottom() - 60);
        return;
    }
    canvas.text(text(view_.stage == OnlineStage::Waiting ? "online.waiting" : "online.connecting"),
                {middle, room_card.bottom() - 76}, heavy(theme::large, theme::ink, Align::Centre));
    for (int dot = 0; dot < 3; ++dot) {
        const float lift = 8 * std::max(0.0F, std::sin(seconds_ * 5 - real(dot) * 0.8F));
        canvas.panel(Rect::around({middle + 26 * real(dot - 1), room_card.bottom() - 30 - lift}, 14),
                     solid_panel(theme::player, 7));
    }
}

void RoomScene::draw_closed(Canvas& canvas) const {
    const Rect card = room_card;
    const float top = card.y + (menu_ ? 0.0F : 56.0F);
    draw_icon(canvas, "warning", {card.centre().x, top + 76}, 96, theme::draw);
    if (view_.reason)
        draw_paragraph(canvas, context.text.say(*view_.reason), {card.x + 48, top + 130, card.w - 96, 204},
                       {theme::large, theme::ink, Align::Centre});
    draw_fitted(canvas, view_.address + (view_.code.empty() ? "" : " · " + view_.code),
                {card.centre().x, menu_ ? top + 360 : card.bottom() - 44}, card.w - 64,
                plain(theme::muted, Align::Centre));
}

void RoomScene::draw_code(Canvas& canvas) const {
    constexpr float middle = stage.w / 2;
    canvas.text(context.text("entry.heading.code"), {middle, 136}, plain(theme::muted, Align::Centre));
    for (std::size_t index = 0; index < view_.code.size(); ++index) {
        const Rect tile =
            Rect::around({middle + 156 * (real(index) - real(view_.code.size() - 1) / 2), 240}, 140, 152);
        canvas.panel(tile, lit_panel(theme::gold));
        canvas.text(view_.code.substr(index, 1), tile.centre(), neon(theme::logo, theme::gold));
    }
    draw_with_icon(canvas, "signal", context.text("online.ping", {{"number", view_.ping_ms}}),
                   {stage.w - 160, 62}, caption(theme::muted, Align::Right));
}

Rect RoomScene::address_box() const {
    return view_.check.empty() ? Rect{290, room_check_box.y, 700, room_check_box.h}
                               : room_check_box.moved({-room_check_box.w - theme::gap, 0});
}

void RoomScene::draw_address_and_check(Canvas& canvas) const {
    const auto draw_box = [&](Rect box, std::string_view icon, const std::string& label,
                              const std::string& value) {
        canvas.panel(box, {theme::ground});
        draw_with_icon(canvas, icon, label, {box.centre().x, box.y + 28},
                       caption(theme::muted, Align::Centre));
        draw_fitted(canvas, value, {box.centre().x, box.y + 74}, box.w - 72,
                    heavy(theme::large, theme::player, Align::Centre));
    };
    const Catalogue& text = context.text;
    const Rect box = address_box();
    const int addresses = static_cast<int>(view_.own_addresses.size());
    const std::string label =
        addresses > 1 ? text("online.address_of", {{"number", address_shown_ + 1}, {"most", addresses}})
                      : text(view_.check.empty() ? "online.verified" : "online.room_address");
    draw_box(box, view_.check.empty() ? "lock" : "globe", label,
             addresses > 0 ? view_.own_addresses[address_shown_] : view_.address);
    if (addresses > 1) {
        draw_icon(canvas, "left", {box.x + 20, box.y + 74}, 22, theme::player);
        draw_icon(canvas, "right", {box.right() - 20, box.y + 74}, 22, theme::player);
    }
    if (!view_.check.empty()) draw_box(room_check_box, "lock", text("check.name"), view_.check);
}

}  // namespace sg
