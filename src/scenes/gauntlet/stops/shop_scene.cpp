#include "scenes/gauntlet/stops/shop_scene.hpp"

#include "scenes/gauntlet/choices.hpp"
#include "scenes/gauntlet/offer_card.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg::gauntlet {
namespace {

constexpr Rect shop_stall{48, 128, 784, 526};
constexpr Rect shop_counter{848, 128, offer_card_size.x, offer_card_size.y};

Rect ware_area(int place) {
    const int shelf = place / 3;
    return {shop_stall.x + 16 + 254 * real(place % 3), shop_stall.y + 54 + 234 * real(shelf), 244, 214};
}

}  // namespace

ShopScene::ShopScene(const Context& ctx, LiveGauntlet& game)
    : RunScreen(ctx, game), stock_(run.view.offer.cards) {
    for (int place = 0; place < std::ssize(stock_); ++place) areas_.push_back(ware_area(place));
    areas_.push_back({shop_counter.x, 600, shop_counter.w, 54});
    context.audio.play(Sound::Card);
}

std::vector<Hint> ShopScene::hints() const {
    return {{Action::Confirm, on_leave() ? "hint.select" : "shop.buy"},
            {Action::NextTab, "hint.build"},
            pause_hint()};
}

std::optional<int> ShopScene::index_on_sale(int place) const {
    const std::vector<Card>& cards = run.view.offer.cards;
    const int index = position_in(cards, stock_[place]);
    return index < std::ssize(cards) ? std::optional(index) : std::nullopt;
}

void ShopScene::act(const Input& input) {
    if (input.action == Action::Back) handle({Action::Pause});
    if (!steer(context, input, areas_, focus_)) return;
    if (on_leave()) {
        if (choose({Move::Kind::Skip})) context.audio.play(Sound::Step);
    } else if (const std::optional<int> index = index_on_sale(focus_);
               index && choose({Move::Kind::Pick, *index})) {
        bought_.push_back(focus_);
    } else {
        context.audio.play(Sound::Deny);
        tweens().move("refused", refused_, {.from = 1, .to = 0, .seconds = 0.35F, .curve = ease::linear});
    }
}

void ShopScene::on_saved(const MoveSaved& saved) {
    show_next();
    if (saved.move.kind != Move::Kind::Pick || bought_.empty()) return;
    context.audio.play(Sound::Toll);
    burst_sparks(entities(), context.cosmetic, areas_[bought_.back()].centre(), theme::gold, 32);
}

TouchNeeds ShopScene::touch_needs() const {
    return {.close_up = shop_counter};
}

void ShopScene::draw(Canvas& canvas) const {
    draw_header(canvas, context.text("offer.heading.shop"), theme::gold);
    canvas.panel(shop_stall, {theme::ground});
    for (const int first : {0, 3})
        canvas.panel({shop_stall.x + 8, ware_area(first).bottom() + 2, shop_stall.w - 16, 10},
                     solid_panel(theme::edge, 4));
    canvas.sprite("gauntlet/awning", {shop_stall.x - 12, shop_stall.y - 22, shop_stall.w + 24, 68}, {});
    for (int place = 0; place < std::ssize(stock_); ++place) draw_ware(canvas, place);
    draw_counter(canvas);
    draw_button(canvas, areas_.back(), "map", context.text("offer.leave"), on_leave());
}

void ShopScene::draw_ware(Canvas& canvas, int place) const {
    const Hero& hero = run.view.hero;
    const Card& card = stock_[place];
    const Rect area = areas_[place];
    const float middle = area.centre().x;
    const bool focused = place == focus_;
    const Layer shaken(canvas, {.offset = {focused ? 8 * refused_ * std::sin(refused_ * 25) : 0, 0}});
    if (!index_on_sale(place)) {
        canvas.panel(area, {theme::ground, focused ? theme::player : theme::raised});
        canvas.text(context.text(std::ranges::count(bought_, place) > 0 ? "shop.sold" : "shop.gone"),
                    area.centre(), heavy(theme::large, theme::unchosen, Align::Centre));
        return;
    }
    const CardFace face = face_of(run, hero, card);
    canvas.panel(area, focused ? focus_panel : PanelStyle{});
    draw_price(canvas, card.price, hero.coins, {middle, area.bottom() - 26});
    const Layer dimmed(canvas, {.opacity = card.price <= hero.coins ? 1 : 0.4F});
    draw_card_emblem(canvas, run, hero, card, face.tint, Rect::around({middle, area.y + 56}, 92));
    draw_fitted(canvas, face.title, {middle, area.y + 122}, area.w - 16,
                heavy(theme::body, theme::ink, Align::Centre));
    draw_fitted(canvas, face.skill ? face.subtitle : face.kind, {middle, area.y + 150}, area.w - 16,
                cramped(caption(face.fits_build ? theme::health : face.tint, Align::Centre)));
}

void ShopScene::draw_counter(Canvas& canvas) const {
    const Hero& hero = run.view.hero;
    if (!on_leave() && index_on_sale(focus_)) {
        const Card& card = stock_[focus_];
        draw_offer_card(canvas, run, hero, card, shop_counter, false);
        if (card.price > hero.coins)
            canvas.text(context.text("shop.short", {{"count", card.price - hero.coins}}),
                        {shop_counter.centre().x, shop_counter.y - 22},
                        heavy(theme::small, theme::harm, Align::Centre));
        return;
    }
    canvas.panel(shop_counter, {});
    canvas.sprite("gauntlet/shop", Rect::around(shop_counter.centre() - Vec2{0, 66}, 256), {});
    draw_paragraph(canvas, context.text(bought_.empty() ? "shop.patter" : "shop.thanks"),
                   {shop_counter.x + 24, shop_counter.bottom() - 156, shop_counter.w - 48, 136},
                   plain(theme::ink, Align::Centre));
}

}  // namespace sg::gauntlet
