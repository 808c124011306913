#include "scenes/online/room_scene.hpp"

#include "scenes/online/countdown.hpp"

namespace sg {

void RoomScene::handle(const Input& input) {
    if (input.action == Action::Back ||
        (input.action == Action::Confirm && view_.stage == OnlineStage::Closed))
        context.go_back_to(route::Online{});
}

void RoomScene::update() {
    seconds_ += step_seconds;
    const OnlineView& now = online_.view();
    const bool matched = now.stage == OnlineStage::Playing || now.stage == OnlineStage::Over;
    // An address is remembered only once it has worked, so that typing mistakes do not fill the list.
    if (matched || now.stage == OnlineStage::Waiting) memos_.remember_server(now.address);
    if (matched) {
        context.audio.play(Sound::Confirm);
        context.navigator.go(route::OnlineBout{});
    } else {
        view_ = now;
    }
}

void RoomScene::draw(Canvas& canvas) const {
    constexpr Rect card{200, 110, 880, 520};
    const Catalogue& text = context.text;
    const float middle = card.centre().x;
    const bool closed = view_.stage == OnlineStage::Closed;
    draw_heading(canvas, text("people.name.online"));
    canvas.panel(card, {.border = closed ? theme::draw : theme::edge, .radius = 24});
    if (closed) {
        draw_icon(canvas, "warning", {middle, card.y + 130}, 112, theme::draw);
        if (view_.reason)
            draw_paragraph(canvas, text.say(*view_.reason), {card.x + 48, card.y + 210, card.w - 96, 240},
                           {theme::large, theme::ink, Align::Centre});
        draw_fitted(canvas, view_.address + (view_.code.empty() ? "" : " · " + view_.code),
                    {middle, card.bottom() - 44}, card.w - 64, plain(theme::muted, Align::Centre));
        return;
    }
    draw_countdown(canvas, text, view_, 658);
    if (view_.stage == OnlineStage::Waiting) {
        draw_code(canvas);
    } else {
        canvas.sprite("people/online", Rect::around({middle, card.y + 190}, 300), {});
        draw_fitted(canvas, view_.address, {middle, card.y + 372}, card.w - 64,
                    plain(theme::muted, Align::Centre));
    }
    canvas.text(text(view_.stage == OnlineStage::Waiting ? "online.waiting" : "online.connecting"),
                {middle, card.bottom() - 84}, heavy(theme::large, theme::ink, Align::Centre));
    for (int dot = 0; dot < 3; ++dot) {
        const float lift = 8 * std::max(0.0F, std::sin(seconds_ * 5 - real(dot) * 0.8F));
        canvas.panel(Rect::around({middle + 26 * real(dot - 1), card.bottom() - 36 - lift}, 14),
                     solid_panel(theme::player, 7));
    }
}

void RoomScene::draw_code(Canvas& canvas) const {
    constexpr float middle = stage.w / 2;
    const Catalogue& text = context.text;
    canvas.text(text("entry.heading.code"), {middle, 156}, plain(theme::muted, Align::Centre));
    for (std::size_t index = 0; index < view_.code.size(); ++index) {
        const Rect tile =
            Rect::around({middle + 156 * (real(index) - real(view_.code.size() - 1) / 2), 276}, 140, 164);
        canvas.panel(tile, lit_panel(theme::gold));
        canvas.text(view_.code.substr(index, 1), tile.centre(), neon(theme::logo, theme::gold));
    }
    std::string addresses = view_.own_addresses.empty() ? view_.address : "";
    for (const std::string& address : view_.own_addresses)
        addresses += (addresses.empty() ? "" : " · ") + address;
    canvas.text(text("online.tell"), {middle, 406}, caption(theme::muted, Align::Centre));
    draw_fitted(canvas, addresses, {middle, 452}, 820, heavy(theme::heading, theme::player, Align::Centre));
    draw_with_icon(canvas, "signal", text("online.ping", {{"number", view_.ping_ms}}), {stage.w - 200, 62},
                   caption(theme::muted, Align::Right));
}

}  // namespace sg
