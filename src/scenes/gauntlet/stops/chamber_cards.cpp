#include "scenes/gauntlet/stops/chamber_cards.hpp"

#include "scenes/gauntlet/choices.hpp"
#include "scenes/vault/law_look.hpp"
#include "scenes/vault/vault_art.hpp"

namespace sg::gauntlet {
namespace {

std::string reward_text(const RunContext& run, int chamber) {
    return run.context.text.in("chamber.reward", std::array{"coins", "card", "relic"}[chamber],
                               {{"count", run.content.balance.vault_coins}});
}

void draw_reward(Canvas& canvas, const RunContext& run, int chamber, Rect area) {
    const VaultStop& vault = run.view.vault;
    const bool lost = vault.safe.status == VaultStatus::Lost;
    const bool held = chamber < vault.chamber + (vault.safe.status == VaultStatus::Won ? 1 : 0);
    const bool next = !lost && chamber == vault.chamber && !held;
    std::string_view state = next ? "next" : "locked";
    Color color = next ? theme::player : theme::unchosen;
    if (held) {
        state = lost ? "lost" : "held";
        color = lost ? theme::harm : theme::gold;
    }
    canvas.panel(area, {held && !lost ? theme::raised : theme::ground, held || next ? color : theme::raised});
    const std::string reward = reward_text(run, chamber);
    const Vec2 middle = area.centre();
    draw_with_icon(canvas, std::array{"coin", "spark", "chest"}[chamber], reward, middle - Vec2{0, 17},
                   cramped(heavy(area.w > 300 ? theme::large : theme::body, color, Align::Centre)));
    canvas.text(run.context.text.in("chamber.state", state, {{"number", chamber + 1}}), middle + Vec2{0, 22},
                cramped(caption(held || next ? theme::ink : theme::unchosen, Align::Centre)));
}

}  // namespace

void draw_pot(Canvas& canvas, const RunContext& run, Rect area) {
    const std::vector<Rect> areas =
        centred_row(area, Act::chambers, (area.w + theme::gap) / Act::chambers - theme::gap);
    for (int chamber = 0; chamber < Act::chambers; ++chamber)
        draw_reward(canvas, run, chamber, areas[chamber]);
}

void draw_way_out(Canvas& canvas, const RunContext& run, Rect area, bool focused) {
    const VaultStop& vault = run.view.vault;
    const Catalogue& text = run.context.text;
    const bool won = vault.safe.status == VaultStatus::Won;
    std::string group = vault.chamber + 1 == Act::chambers ? "chamber.emptied" : "chamber.bank";
    if (!won) group = "chamber.shut";
    const float middle = area.centre().x;
    canvas.panel(area, focused ? focus_panel : PanelStyle{});
    canvas.text(text.in(group, "title"), {middle, area.y + 40},
                cramped(heavy(theme::large, won ? theme::gold : theme::harm, Align::Centre)));
    const Rect picture = Rect::around({middle, area.y + 176}, 208);
    if (won)
        canvas.sprite("gauntlet/loot", picture, {});
    else
        canvas.sprite("vault/card_alarm", picture, {});
    draw_paragraph(canvas, text.in(group, "about", {{"number", vault.safe.secret.value_or(0)}}),
                   {area.x + 16, area.bottom() - 128, area.w - 32, 112}, plain(theme::ink, Align::Centre));
}

void draw_next_door(Canvas& canvas, const RunContext& run, int tries, Rect area, bool focused) {
    const Catalogue& text = run.context.text;
    const int chamber = run.view.vault.chamber + 1;
    const HeistSafe& door = run.view.vault.doors[chamber];
    const bool certain = door.spare >= 0;
    const float middle = area.centre().x;
    canvas.panel(area, focused ? focus_panel : PanelStyle{});
    canvas.text(text("chamber.deeper"), {middle, area.y + 40},
                cramped(heavy(theme::large, theme::player, Align::Centre)));
    canvas.sprite(std::string("vault/card_").append(parts_of(door.law).front().id),
                  {area.x + 16, area.y + 66, 96, 96}, {});
    draw_fitted(canvas, law_name(text, door.law), {area.x + 124, area.y + 96}, area.w - 140,
                heavy(theme::large, parts_of(door.law).front().color));
    draw_fitted(canvas, range_text(door.range) + " · " + cost_text(text, door.law, tries),
                {area.x + 124, area.y + 134}, area.w - 140, plain());
    draw_law_lines(canvas, text, door.law, door.range, {area.x + 18, area.y + 166, area.w - 32, 164});
    const Rect verdict{area.x + 12, area.bottom() - 82, area.w - 24, 70};
    canvas.panel(verdict, solid_panel(theme::ground, 10));
    draw_with_icon(canvas, certain ? "win" : "dice", text(certain ? "chamber.certain" : "chamber.gamble"),
                   verdict.centre() - Vec2{0, 15},
                   cramped(heavy(theme::small, certain ? theme::health : theme::draw, Align::Centre)));
    canvas.text(text("chamber.risk"), verdict.centre() + Vec2{0, 16},
                cramped(caption(theme::muted, Align::Centre)));
}

}  // namespace sg::gauntlet
