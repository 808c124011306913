#include "scenes/party/honours_scene.hpp"

#include "scenes/party/honour_evidence.hpp"
#include "scenes/versus/entrants.hpp"
#include "scenes/widgets/cycle.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg {
namespace {

constexpr Rect honour_card{480, 108, 752, 464};
constexpr Vec2 honour_spot{250, 290};
constexpr float honour_suspense_seconds = 1.8F;

std::string_view icon_for(HonourKind kind) {
    return std::array{
        "book", "mask", "draw", "flame", "vault", "heart", "chart", "couch", "crown"}[static_cast<int>(kind)];
}

void draw_medal(Canvas& canvas, std::string_view icon, Rect area, bool lit) {
    canvas.panel(area, lit ? PanelStyle{theme::gold, theme::white, area.w / 2, theme::gold.faded(0.6F)}
                           : PanelStyle{theme::panel, theme::edge, area.w / 2});
    draw_icon(canvas, icon, area.centre(), area.w * 0.56F, lit ? theme::ground : theme::gold);
}

std::string names_of(const Catalogue& text, std::span<const Guest> guests) {
    std::string names;
    for (const Guest& guest : guests) names += (names.empty() ? "" : text("honours.and")) + guest.name;
    return names;
}

// Draws what the award is for, so that the room can guess who gets it.
void draw_riddle(Canvas& canvas, const Catalogue& text, HonourKind kind) {
    canvas.glow(Rect::around(honour_spot, 560), theme::gold.faded(0.25F));
    canvas.panel(Rect::around(honour_spot, 280), {theme::panel, theme::gold, 140});
    canvas.text("?", honour_spot, neon(theme::logo, theme::gold));
    draw_paragraph(canvas, text.in("honours.ask", id_of(kind)),
                   {honour_card.x + 32, honour_card.y + 140, honour_card.w - 64, 280},
                   heavy(theme::heading, theme::ink, Align::Centre));
}

// Draws the guests side by side, as large as they fit.
void draw_honoured(Canvas& canvas, const Catalogue& text, std::span<const Guest> guests) {
    const float size = std::min(280.0F, 400 / real(guests.size()) - 8);
    const Color color = guests.size() == 1 ? color_of(guests[0].look) : theme::gold;
    canvas.glow(Rect::around(honour_spot, 560), color.faded(0.5F));
    Vec2 at = honour_spot - Vec2{(size + 8) * (real(guests.size()) - 1) / 2, 0};
    for (const Guest& guest : guests) {
        draw_guest(canvas, guest, at, size);
        at.x += size + 8;
    }
    if (guests.size() == 1)
        draw_name(canvas, guests[0].name, {honour_spot.x, 492}, 420, neon(theme::banner, color));
    else
        draw_paragraph(
            canvas, names_of(text, guests), {40, 400, 420, 170},
            guests.size() > 4 ? cramped(caption(color, Align::Centre)) : neon(theme::large, color));
}

}  // namespace

HonoursScene::HonoursScene(const Context& ctx, LiveParty& party)
    : MenuScreen(ctx, {theme::margin, 428, 408, 68}),
      looks_back_(party.evening().empty()),
      guests_(party.guests()) {
    // A rival who was removed may have left their name to a new guest.
    for (Guest& guest : guests_)
        if (guest.removed) guest = named_apart(guest, guests_);
    const Evening& evening = looks_back_ ? party.last_evening() : party.evening();
    tally_ = standings(evening, guests_);
    std::erase_if(tally_, [](const Standing& standing) { return standing.played == 0; });
    honours_ = honours_of(evening, guests_);
    const auto end_evening = [this, &party] {
        party.end_evening();
        context.navigator.close();
    };
    std::vector<MenuItem> items{
        {looks_back_ ? "hint.back" : "honours.play_on", "play", [this] { context.navigator.close(); }}};
    if (!looks_back_) items.push_back({"honours.new_evening", "flag", end_evening});
    menu.set_items(items);
    turn_to(0);
}

std::vector<Hint> HonoursScene::hints() const {
    return {{Action::Confirm, page_ < last_page() ? "honours.next" : "hint.select"},
            {Action::Back, "hint.back"}};
}

Rect HonoursScene::medal_area(int page) const {
    return Rect::around({stage.w / 2 + 76 * (real(page) - real(last_page()) / 2), 622}, 60);
}

void HonoursScene::turn_to(int page) {
    page_ = page;
    tweens().move("arrived", arrived_, {.seconds = 0.5F});
    context.audio.play(Sound::Card);
    suspense_seconds_ = page < last_page() && page >= pages_told_ ? honour_suspense_seconds : 0;
}

void HonoursScene::animate() {
    MenuScreen::animate();
    if (suspense_seconds_ <= 0) return;
    suspense_seconds_ -= step_seconds;
    if (suspense_seconds_ <= 0) tell_winner();
}

void HonoursScene::tell_winner() {
    suspense_seconds_ = 0;
    pages_told_ = page_ + 1;
    tweens().move("told", told_, {.seconds = 0.35F});
    const bool champion = honours_[page_].kind == HonourKind::Champion;
    context.audio.play(champion ? Sound::MatchWon : Sound::Achievement);
    if (champion)
        fire_confetti(entities(), context.cosmetic);
    else
        burst_sparks(entities(), context.cosmetic, honour_spot, theme::gold, 36);
}

void HonoursScene::handle(const Input& input) {
    const bool on_menu = page_ == last_page();
    const auto pointed =
        pointed_item(input.pointer, last_page() + 1, [this](int page) { return medal_area(page); });
    const bool advances = !on_menu && (input.action == Action::Confirm || input.action == Action::Click);
    const int stepped = page_ + input.along(Action::Left, Action::Right) + (advances ? 1 : 0);
    const int wanted =
        input.action == Action::Click && pointed ? *pointed : std::clamp(stepped, 0, last_page());
    if (advances && !pointed && suspense_seconds_ > 0) {
        tell_winner();
        return;
    }
    if (advances && wanted == last_page()) guard_choice();  // one more click could end the evening
    if (wanted != page_)
        turn_to(wanted);
    else if (on_menu || input.action == Action::Back)
        MenuScreen::handle(input);
}

void HonoursScene::draw(Canvas& canvas) const {
    draw_heading(canvas, context.text(looks_back_ ? "party.last_awards" : "party.awards"));
    for (int page = 0; page <= last_page(); ++page)
        draw_medal(canvas, page < last_page() ? icon_for(honours_[page].kind) : "flag", medal_area(page),
                   page == page_);
    canvas.panel(honour_card, dialog_panel(theme::gold));
    const Layer layer(canvas, {.offset = {0, 16 * (1 - arrived_)}, .opacity = arrived_});
    page_ < last_page() ? draw_honour(canvas, honours_[page_]) : draw_summary(canvas);
}

void HonoursScene::draw_honour(Canvas& canvas, const Honour& honour) const {
    const Catalogue& text = context.text;
    const Rect card = honour_card;
    draw_medal(canvas, icon_for(honour.kind), Rect::around({card.x + 76, card.y + 72}, 88), true);
    draw_fitted(canvas, text.in("honours.name", id_of(honour.kind)), {card.x + 142, card.y + 72},
                card.w - 166, neon(theme::banner, theme::gold, Align::Left));
    if (suspense_seconds_ > 0) {
        draw_riddle(canvas, text, honour.kind);
        return;
    }
    const Layer layer(canvas, {.opacity = told_});
    draw_honoured(canvas, text, honour.guests);
    draw_paragraph(canvas, honour_words(text, honour, guests_), {card.x + 32, card.y + 128, card.w - 64, 126},
                   {theme::body + 4, theme::ink, Align::Centre});
    const Rect evidence{card.x + 24, card.y + 264, card.w - 48, 176};
    canvas.panel(evidence, {});
    if (honour.kind == HonourKind::Champion)
        draw_final_tally(canvas, tally_, evidence.grown(-12));
    else
        draw_honour_evidence(canvas, text, honour, guests_, evidence.grown(-12));
}

void HonoursScene::draw_summary(Canvas& canvas) const {
    const Catalogue& text = context.text;
    canvas.sprite("people/couch", Rect::around({honour_spot.x, 256}, 310), {});
    menu.draw(canvas);
    if (honours_.empty())
        draw_paragraph(canvas, text("honours.none"), honour_card.grown(-48),
                       plain(theme::ink, Align::Centre));
    const float pitch = std::min(84.0F, (honour_card.h - 24) / real(std::max(1, last_page())));
    float y = honour_card.centre().y - pitch * real(last_page() - 1) / 2;
    for (auto honour = honours_.rbegin(); honour != honours_.rend(); ++honour, y += pitch) {
        const bool alone = honour->guests.size() == 1;
        draw_medal(canvas, icon_for(honour->kind), Rect::around({honour_card.x + 52, y}, 46),
                   honour->kind == HonourKind::Champion);
        draw_fitted(canvas, text.in("honours.name", id_of(honour->kind)), {honour_card.x + 92, y}, 270,
                    heavy(theme::body + 4, theme::gold));
        float x = honour_card.x + 400;
        for (const Guest& guest : std::span(honour->guests).first(alone ? 1 : 2))
            draw_guest(canvas, guest, {std::exchange(x, x + 40), y}, 46);
        draw_name(canvas, names_of(text, honour->guests), {x, y}, honour_card.right() - 20 - x,
                  heavy(theme::body + 4, alone ? color_of(honour->guests[0].look) : theme::ink));
    }
}

}  // namespace sg
